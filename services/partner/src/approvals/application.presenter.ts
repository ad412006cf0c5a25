import { Injectable } from '@nestjs/common';
import type { ApplicationView } from '@veersetu/contracts/calls/applications';
import { found } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import type { Application } from '../applications/application.schema.js';
import { PartnersService } from '../partners/partners.service.js';

@Injectable()
export class ApplicationPresenter {
  constructor(
    private readonly partnersService: PartnersService,
    private readonly keyring: Keyring,
  ) {}

  async one(application: Application): Promise<ApplicationView> {
    return found((await this.many([application]))[0]);
  }

  async page({
    items,
    total,
  }: {
    items: Application[];
    total: number;
  }): Promise<{ items: ApplicationView[]; total: number }> {
    return { items: await this.many(items), total };
  }

  private async many(applications: Application[]): Promise<ApplicationView[]> {
    const partners = await this.partnersService.findByIds(applications.map(({ _id }) => _id));
    return applications.map(({ _id: rid, kind, status, applicant, reason, ...application }) => {
      const partner = partners.find(({ _id }) => _id === rid);
      return {
        ...this.keyring.open(application.particulars),
        ...{ rid, kind, status, applicant, reason },
        submittedAt: application.submittedAt.toISOString(),
        decidedAt: application.decidedAt?.toISOString() ?? null,
        vid: partner?.vid ?? null,
        suspended: partner?.active === false,
      };
    });
  }
}
