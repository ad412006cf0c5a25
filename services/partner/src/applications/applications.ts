import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { ApplicationView, Particulars } from '@veersetu/contracts/calls/applications';
import type { Paging } from '@veersetu/contracts/fields';
import type { ApplicationKind } from '@veersetu/domain/partners/applications';
import { found } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Signer } from '@veersetu/platform/crypto/signer';
import { Outbox } from '@veersetu/platform/events/outbox';
import { isDuplicate } from '@veersetu/platform/mongo/errors';
import { findPage } from '@veersetu/platform/mongo/models';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { Partner } from '../partners/partner.schema.js';
import { Application } from './application.schema.js';

type Filter = Partial<Pick<Application, 'applicant' | 'kind' | 'status'>>;

@Injectable()
export class Applications {
  constructor(
    @InjectModel(Application.name) private readonly applications: Model<Application>,
    @InjectModel(Partner.name) private readonly partners: Model<Partner>,
    private readonly keyring: Keyring,
    private readonly signer: Signer,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Answers the rid. */
  async submit(applicant: string, kind: ApplicationKind, given: Particulars): Promise<string> {
    const fingerprint = this.signer.fingerprint(JSON.stringify([applicant, kind, given]));
    const particulars = this.keyring.seal(given);
    const application = { applicant, kind, fingerprint, particulars };
    try {
      return await this.transactions.run(async () => {
        const submittedAt = this.clock.now();
        const { _id: rid } = await this.applications.create({ ...application, submittedAt });
        await this.outbox.add('application.submitted', rid, { rid, applicant });
        return rid;
      });
    } catch (error) {
      if (!isDuplicate(error, 'fingerprint')) throw error;
      const same = this.applications.findOne({ applicant, fingerprint }).sort({ submittedAt: -1 });
      return found(await same)._id;
    }
  }

  async get(rid: string): Promise<ApplicationView> {
    return found((await this.viewsOf([found(await this.applications.findById(rid).lean())]))[0]);
  }

  /** Those that wait come as a queue, the oldest first. */
  async list(filter: Filter, paging: Paging): Promise<{ items: ApplicationView[]; total: number }> {
    const sort = { submittedAt: filter.status === 'pending' ? 1 : -1 } as const;
    const { items, total } = await findPage(
      this.applications,
      { filter, sort },
      paging,
      (it) => it,
    );
    return { items: await this.viewsOf(items), total };
  }

  private async viewsOf(applications: Application[]): Promise<ApplicationView[]> {
    const partners = await this.partners.find({ _id: applications.map(({ _id }) => _id) }).lean();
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
