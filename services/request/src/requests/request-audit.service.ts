import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { AuditAction } from '@veersetu/contracts/events/audit';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import type { Standing } from './request.policy.js';

/** Audits the everyday actions on a request: an administrator's, and those for an organization. */
@Injectable()
export class RequestAuditService {
  constructor(private readonly audit: AuditService) {}

  async note(actor: Actor, standing: Standing, action: AuditAction, id: string): Promise<void> {
    if (standing.role === 'administrator') await this.audit.record(actor, action, id);
    else if (standing.partnerId) await this.audit.recordFor(standing.partnerId, actor, action, id);
  }
}
