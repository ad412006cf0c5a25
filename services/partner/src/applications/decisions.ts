import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import type { ApplicationKind, Decision } from '@veersetu/domain/partners/applications';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import type { Answer, Result } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { Camps } from '../camps/camps.js';
import { Partners } from '../partners/partners.js';
import { Application } from './application.schema.js';

interface Verdict {
  actor: Actor;
  input: { rid: string; reason?: string };
}

type Undecidable = Exclude<Result<'rejectCamp'>, { code: 'REJECTED' }>;

/** Two decisions at once write the same document, so one of them runs again and finds it decided. */
@Injectable()
export class Decisions {
  constructor(
    @InjectModel(Application.name) private readonly applications: Model<Application>,
    private readonly partners: Partners,
    private readonly camps: Camps,
    private readonly keyring: Keyring,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  approve(kind: ApplicationKind, incoming: Verdict): Answer<'approveCamp'> {
    return this.transactions.run(async () => {
      const decided = await this.decide(kind, 'approved', incoming);
      if ('code' in decided) return decided;
      const { _id: rid, applicant } = decided;
      const particulars = this.keyring.open(decided.particulars);
      if (kind === 'camp') {
        await this.camps.open(rid, applicant, particulars, await this.partners.ownedBy(applicant));
      }
      if (kind !== 'organization') return { code: 'APPROVED' };
      return { code: 'APPROVED', vid: await this.partners.admit(rid, applicant, particulars) };
    });
  }

  reject(kind: ApplicationKind, incoming: Verdict): Answer<'rejectCamp'> {
    return this.transactions.run(async () => {
      const decided = await this.decide(kind, 'rejected', incoming);
      return 'code' in decided ? decided : { code: 'REJECTED' };
    });
  }

  private async decide(
    kind: ApplicationKind,
    status: Decision,
    { actor, input: { rid, reason } }: Verdict,
  ): Promise<Application | Undecidable> {
    const application = await this.applications.findOne({ _id: rid, kind });
    if (!application) return { code: 'APPLICATION_UNKNOWN' };
    const { applicant, status: standing } = application;
    if (applicant === actor.uid) throw new Problem('OWN_APPLICATION');
    if (standing !== 'pending') return { code: 'ALREADY_DECIDED', status: standing };

    const decision = { decidedAt: this.clock.now(), decidedBy: actor.uid, reason: reason ?? null };
    await application.set({ status, ...decision }).save();
    await this.outbox.add('application.decided', rid, { rid, applicant });
    await this.audit.record(actor, `application.${status}`, rid);
    return application.toObject();
  }
}
