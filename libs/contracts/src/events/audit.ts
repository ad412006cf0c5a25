import { z } from 'zod';
import { SERVICE_NAMES, type ServiceName } from '../call.js';
import * as value from '../values.js';

/** What the audit log records. The part before the dot says what the entry's subject is the id of. */
export const AUDIT_ACTIONS = [
  'application.approved',
  'application.rejected',
  'partner.suspended',
  'partner.restored',
  'partner.linked',
  'partner.unlinked',
  'partner.staff-invited',
  'partner.invitation-withdrawn',
  'partner.intake-set',
  'partner.stock-set',
  'partner.centre-details-set',
  'partner.key-made',
  'partner.key-revoked',
  'partner.webhook-added',
  'partner.webhook-removed',
  'member.staff-confirmed',
  'member.staff-removed',
  'member.owner-made',
  'member.owner-unmade',
  'camp.changed',
  'message.status-set',
  'request.amended',
  'request.need-added',
  'request.cancelled',
  'request.closed-as-false',
  'request.filed',
  'request.handed-over',
  'request.handed-to-helpline',
  'request.taken-back',
  'request.family-link-made',
  'request.family-link-revoked',
  'request.claimed',
  'request.disclaimed',
  'appeal.opened',
  'appeal.amended',
  'appeal.cancelled',
  'request.widened',
  'request.vouched',
  'request.call-list-viewed',
  'member.number-shown',
  'partner.member-calls-enabled',
  'partner.member-calls-disabled',
  'contacts.imported',
  'contacts.viewed',
  'contacts.edited',
  'contacts.removed',
  'contacts.exported',
  'request.pledge-released',
  'request.form-viewed',
  'request.contact-viewed',
  'request.flag-cleared',
  'donation.confirmed',
  'donation.revoked',
  'donation.reissued',
  'member.suspended',
  'member.restored',
  'member.reports-released',
  'member.reports-upheld',
  'member.deferred',
  'member.deferral-lifted',
  'member.gap-waived',
  'member.group-verified',
  'member.group-unverified',
  'member.certificate-viewed',
  'mail.retried',
  'event.retried',
  'event.discarded',
  'list.replaced',
  'list.centre-added',
  'import.started',
  'import.corrected',
  'import.withdrawn',
  'import.links-exported',
] as const;
export type AuditAction = (typeof AUDIT_ACTIONS)[number];

/** The actor of what is done with the `veersetu` command. */
export const OPERATOR = { uid: 'operator' } as const;

const audited = z.object({
  actor: value.id,
  action: z.enum(AUDIT_ACTIONS),
  subject: value.id,
  /** The organization in whose own log it belongs. */
  partnerId: value.id.optional(),
});

/** Each service has a type of its own, because an event's type names the topic that carries it. */
export const auditEventOf = <S extends ServiceName>(service: S): `audit.${S}` => `audit.${service}`;
export const AUDIT_EVENTS = SERVICE_NAMES.map(auditEventOf);
export type AuditEvent = (typeof AUDIT_EVENTS)[number];

export const auditSchemas = Object.fromEntries(
  AUDIT_EVENTS.map((type) => [type, audited]),
) as Record<AuditEvent, typeof audited>;
