import { Inject, Injectable } from '@nestjs/common';
import type { Actor, ServiceName } from '@veersetu/contracts/call';
import { auditEventOf, type AuditAction } from '@veersetu/contracts/events/audit';
import { APP_NAME } from '../boot/app-definition.js';
import { Outbox } from '../events/outbox.js';

/** Tells the audit log, which `auth` keeps, of an administrator's action or a view of an upload. */
@Injectable()
export class AuditService {
  constructor(
    @Inject(APP_NAME) private readonly service: ServiceName,
    private readonly outbox: Outbox,
  ) {}

  /** Call this inside the transaction that makes the change, so that neither exists alone. */
  record({ uid }: Pick<Actor, 'uid'>, action: AuditAction, subject: string): Promise<void> {
    return this.outbox.add(auditEventOf(this.service), subject, { actor: uid, action, subject });
  }

  /** The same, for an organization's own log, which its owners read. */
  recordFor(
    partnerId: string,
    { uid }: Pick<Actor, 'uid'>,
    action: AuditAction,
    subject: string,
  ): Promise<void> {
    return this.outbox.add(auditEventOf(this.service), subject, {
      actor: uid,
      action,
      subject,
      partnerId,
    });
  }
}
