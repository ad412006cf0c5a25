import { Prop, Schema } from '@nestjs/mongoose';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, nullable, required } from '@veersetu/platform/mongo/props';
import type { Unsent } from '@veersetu/domain/matching/backlog';

/** One donor's part in one appeal. While it exists, they are not alerted about it again. */
@Schema({ collection: 'alerts' })
export class Alert {
  /** The id of the request or the camp. */
  @Prop(required(String)) subject!: string;
  @Prop(required(String)) uid!: string;
  /** Null for a donor whom their care circle asked, or who said no to a request that they came across. */
  @Prop(nullable(Date)) sentAt!: Date | null;
  @Prop(nullable(Number)) km!: number | null;
  /** The donor's willingness at that hour. Null unless the prior is to learn from this alert. */
  @Prop(nullable(Number)) keenness!: number | null;
  /** What it added to the yeses expected of the donor. */
  @Prop(nullable(Number)) expected?: number | null;
  /** The request in whose alert this one was only listed. */
  @Prop(nullable(String)) listedIn!: string | null;
  /** Why it has not left yet. */
  @Prop(nullable(String)) unsent?: Unsent | null;
  @Prop(defaulting(Boolean, false)) saidYes!: boolean;
  @Prop(defaulting(Boolean, false)) undelivered!: boolean;
  @Prop(defaulting(Boolean, false)) declined!: boolean;
}

export const alertModel = defineModel(
  Alert,
  [{ subject: 1, uid: 1 }, { unique: true }],
  [{ uid: 1 }],
  [{ sentAt: -1 }],
);
