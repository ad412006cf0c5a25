import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Particulars } from '@veersetu/contracts/calls/applications';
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
import { Application } from './application.schema.js';

type Filter = Partial<Pick<Application, 'applicant' | 'kind' | 'status'>>;

@Injectable()
export class ApplicationsService {
  constructor(
    @InjectModel(Application.name) private readonly applicationModel: Model<Application>,

    private readonly keyring: Keyring,
    private readonly signer: Signer,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Answers the rid. */
  async submit(
    applicant: string,
    kind: ApplicationKind,
    given: Particulars,
    partnerId?: string | null,
  ): Promise<string> {
    const fingerprint = this.signer.fingerprint(
      JSON.stringify([applicant, kind, given, ...(partnerId ? [partnerId] : [])]),
    );
    const particulars = this.keyring.seal(given);
    const application = { applicant, kind, fingerprint, particulars, partnerId };
    try {
      return await this.transactions.run(async () => {
        const submittedAt = this.clock.now();
        const { _id: rid } = await this.applicationModel.create({ ...application, submittedAt });
        await this.outbox.add('application.submitted', rid, { rid, applicant });
        return rid;
      });
    } catch (error) {
      if (!isDuplicate(error, 'fingerprint')) throw error;
      const same = this.applicationModel
        .findOne({ applicant, fingerprint })
        .sort({ submittedAt: -1 });
      return found(await same)._id;
    }
  }

  async get(rid: string): Promise<Application> {
    return found(await this.applicationModel.findById(rid).lean());
  }

  findOfKind(rid: string, kind: ApplicationKind): Promise<Application | null> {
    return this.applicationModel.findOne({ _id: rid, kind }).lean();
  }

  /** Those that wait come as a queue, the oldest first. */
  list(filter: Filter, paging: Paging): Promise<{ items: Application[]; total: number }> {
    const sort = { submittedAt: filter.status === 'pending' ? 1 : -1 } as const;
    return findPage(this.applicationModel, { filter, sort }, paging, (it) => it);
  }

  async particularsOf(rids: string[]): Promise<Particulars[]> {
    const applications = await this.applicationModel.find({ _id: rids }).lean();
    return applications.map(({ particulars }) => this.keyring.open(particulars));
  }

  async approvedOrganizations(): Promise<Particulars[]> {
    return this.particularsOf(
      await this.applicationModel.distinct('_id', { kind: 'organization', status: 'approved' }),
    );
  }

  /** The rid of the member's latest approved application to volunteer. */
  async volunteerApprovalOf(applicant: string): Promise<string | undefined> {
    const approved = { applicant, kind: 'volunteer', status: 'approved' } as const;
    return (await this.applicationModel.findOne(approved).sort({ submittedAt: -1 }))?._id;
  }

  async recordDecision(
    rid: string,
    decision: Pick<Application, 'status' | 'decidedBy' | 'reason'>,
  ): Promise<void> {
    await this.applicationModel.updateOne(
      { _id: rid },
      { ...decision, decidedAt: this.clock.now() },
    );
  }

  async deletePendingOf(applicant: string): Promise<void> {
    await this.applicationModel.deleteMany({ applicant, status: 'pending' });
  }
}
