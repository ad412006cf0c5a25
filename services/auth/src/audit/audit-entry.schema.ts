import { Prop, Schema } from '@nestjs/mongoose';
import type { AuditAction } from '@veersetu/contracts/events/audit';
import { defineModel } from '@veersetu/platform/mongo/models';
import { nullable, required } from '@veersetu/platform/mongo/props';

/** It holds ids alone, and no call changes or deletes it. */
@Schema({ collection: 'audit' })
export class AuditEntry {
  /** The id of the event that told of it. */
  @Prop(required(String)) _id!: string;
  @Prop(required(Date)) at!: Date;
  @Prop(required(String)) actor!: string;
  @Prop(required(String)) action!: AuditAction;
  @Prop(required(String)) subject!: string;
  /** The organization in whose own log it belongs. */
  @Prop(nullable(String)) partnerId?: string | null;
}

export const auditEntryModel = defineModel(
  AuditEntry,
  [{ at: -1, _id: 1 }],
  [{ actor: 1 }],
  [{ subject: 1 }],
  [{ partnerId: 1, at: -1, _id: 1 }],
);
