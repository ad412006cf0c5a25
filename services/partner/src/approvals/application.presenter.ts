import { Injectable } from '@nestjs/common';
import type { ApplicationView } from '@veersetu/contracts/calls/applications';
import { comparable } from '@veersetu/domain/input/text';
import {
  APPLICATION_WARNINGS,
  type ApplicationWarning,
} from '@veersetu/domain/partners/applications';
import { found } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Clock } from '@veersetu/platform/time/clock';
import type { Application } from '../applications/application.schema.js';
import { ApplicationsService } from '../applications/applications.service.js';
import { CampsService } from '../camps/camps.service.js';
import { Partner } from '../partners/partner.schema.js';
import { PartnersService } from '../partners/partners.service.js';

@Injectable()
export class ApplicationPresenter {
  constructor(
    private readonly partnersService: PartnersService,
    private readonly campsService: CampsService,
    private readonly applicationsService: ApplicationsService,
    private readonly keyring: Keyring,
    private readonly clock: Clock,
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

  async warningsOn(
    application: ApplicationView,
    host: Partner | null,
  ): Promise<ApplicationWarning[]> {
    const { status, kind, campDate, name, organization } = application;
    if (status !== 'pending') return [];
    const partners = organization ? await this.applicationsService.approvedOrganizations() : [];
    const registration = comparable(organization?.registration ?? '');
    const applies: Record<ApplicationWarning, boolean> = {
      datePassed: kind === 'camp' && campDate !== null && campDate < this.clock.today(),
      partnerSuspended: host?.active === false,
      sameName: partners.some((it) => comparable(it.name) === comparable(name)),
      sameRegistration: partners.some(
        (it) => comparable(it.organization?.registration ?? '') === registration,
      ),
    };
    return APPLICATION_WARNINGS.filter((warning) => applies[warning]);
  }

  private async many(applications: Application[]): Promise<ApplicationView[]> {
    const partners = await this.partnersService.findByIds(applications.map(({ _id }) => _id));
    const camps = await this.campsService.statusesOf(applications.map(({ _id }) => _id));
    return applications.map(({ _id: rid, kind, status, applicant, reason, ...application }) => {
      const partner = partners.find(({ _id }) => _id === rid);
      return {
        ...this.keyring.open(application.particulars),
        ...{ rid, kind, status, applicant, reason },
        submittedAt: application.submittedAt.toISOString(),
        decidedAt: application.decidedAt?.toISOString() ?? null,
        vid: partner?.vid ?? null,
        suspended: partner?.active === false,
        campStatus: camps.get(rid) ?? null,
      };
    });
  }
}
