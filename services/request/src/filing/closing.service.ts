import { Injectable } from '@nestjs/common';
import type { Incoming } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { end } from '../requests/lifecycle.js';
import { RequestAuditService } from '../requests/request-audit.service.js';
import { RequestPolicy } from '../requests/request.policy.js';
import { BloodRequest } from '../requests/request.schema.js';
import { RequestsService } from '../requests/requests.service.js';

@Injectable()
export class ClosingService {
  constructor(
    private readonly requestsService: RequestsService,
    private readonly requestPolicy: RequestPolicy,
    private readonly requestAuditService: RequestAuditService,
  ) {}

  /** A reason can also be given, or corrected, after the request has ended. */
  async close({ actor, input: { rid, reason } }: Incoming<'cancelRequest'>): Promise<BloodRequest> {
    const named = await this.requestsService.get(rid);
    const standing = await this.requestPolicy.toClose(actor, named);
    if (named.shelf && reason && reason !== 'noLongerNeeded') throw new Problem('NO_PATIENT');
    await this.requestsService.withCase(named.caseId, async (needs) => {
      await this.requestsService.change(rid, actor.uid, async (request, now) => {
        if (!reason && request.status === 'cancelled') return;
        if (!reason && request.status !== 'open') throw new Problem('REQUEST_ENDED');
        if (request.status === 'open') end(request, 'cancelled', now);
        else if (request.closingReason === reason) return;
        request.closingReason = reason ?? null;
        await this.requestAuditService.note(
          actor,
          standing,
          request.shelf ? 'appeal.cancelled' : 'request.cancelled',
          rid,
        );
      });
      const patientDied = reason === 'patientDied';
      const isCorrected = reason !== undefined && named.closingReason === 'patientDied';
      if (!patientDied && !isCorrected) return;
      for (const { _id } of needs) {
        await this.requestsService.change(_id, actor.uid, (need, now) => {
          need.patientDied = patientDied;
          if (patientDied && need.status === 'open') end(need, 'cancelled', now);
          else if (need.closingReason !== 'patientDied') return;
          need.closingReason = reason;
        });
      }
    });
    return this.requestsService.get(rid);
  }
}
