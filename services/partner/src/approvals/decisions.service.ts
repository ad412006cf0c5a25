import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { ApplicationKind, Decision } from '@veersetu/domain/partners/applications';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import type { Answer, Result } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Application } from '../applications/application.schema.js';
import { ApplicationsService } from '../applications/applications.service.js';
import { CampsService } from '../camps/camps.service.js';
import { confirmedIn, staffOf } from '../partners/partner.schema.js';
import { PartnersService } from '../partners/partners.service.js';

interface DecisionCall {
  actor: Actor;
  input: { rid: string; reason?: string };
}

type Undecidable = Exclude<Result<'rejectCamp'>, { code: 'REJECTED' }>;

/** Two decisions at once write the same document, so one of them runs again and finds it decided. */
@Injectable()
export class DecisionsService {
  constructor(
    private readonly applicationsService: ApplicationsService,
    private readonly partnersService: PartnersService,
    private readonly campsService: CampsService,
    private readonly keyring: Keyring,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly auditService: AuditService,
  ) {}

  approve(kind: ApplicationKind, incoming: DecisionCall): Answer<'approveCamp'> {
    return this.transactions.run(async () => {
      const decided = await this.decide(kind, 'approved', incoming);
      if ('code' in decided) return decided;
      const { _id: rid, applicant } = decided;
      const particulars = this.keyring.open(decided.particulars);
      if (kind === 'camp') {
        const host = await this.partnersService.hostOf(decided);
        await this.campsService.open(
          rid,
          applicant,
          particulars,
          host && { ...host, staff: confirmedIn(staffOf(host)) },
        );
      }
      if (kind !== 'organization') return { code: 'APPROVED' };
      return {
        code: 'APPROVED',
        vid: await this.partnersService.admit(rid, applicant, particulars),
      };
    });
  }

  reject(kind: ApplicationKind, incoming: DecisionCall): Answer<'rejectCamp'> {
    return this.transactions.run(async () => {
      const decided = await this.decide(kind, 'rejected', incoming);
      return 'code' in decided ? decided : { code: 'REJECTED' };
    });
  }

  private async decide(
    kind: ApplicationKind,
    status: Decision,
    { actor, input: { rid, reason } }: DecisionCall,
  ): Promise<Application | Undecidable> {
    const application = await this.applicationsService.findOfKind(rid, kind);
    if (!application) return { code: 'APPLICATION_UNKNOWN' };
    const { applicant, status: standing } = application;
    if (applicant === actor.uid) throw new Problem('OWN_APPLICATION');
    if (standing !== 'pending') return { code: 'ALREADY_DECIDED', status: standing };

    await this.applicationsService.recordDecision(rid, {
      status,
      decidedBy: actor.uid,
      reason: reason ?? null,
    });
    await this.outbox.add('application.decided', rid, { rid, applicant });
    await this.auditService.record(actor, `application.${status}`, rid);
    return application;
  }
}
