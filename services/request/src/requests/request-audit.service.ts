import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { Confirmer } from '@veersetu/contracts/calls/donors';
import type { AuditAction } from '@veersetu/contracts/events/audit';
import { AuditService } from '@veersetu/platform/audit/audit.service';

/** Audits the everyday actions on a request, when only being an administrator allowed them. */
@Injectable()
export class RequestAuditService {
  constructor(private readonly audit: AuditService) {}

  async note(actor: Actor, standing: Confirmer, action: AuditAction, id: string): Promise<void> {
    if (standing.role === 'administrator') await this.audit.record(actor, action, id);
  }
}
