import { Prop, Schema } from '@nestjs/mongoose';
import type { Particulars } from '@veersetu/contracts/calls/applications';
import type { ApplicationKind, ApplicationStatus } from '@veersetu/domain/partners/applications';
import type { Sealed } from '@veersetu/platform/crypto/keyring';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, nullable, randomId, required, sealed } from '@veersetu/platform/mongo/props';

@Schema({ collection: 'applications' })
export class Application {
  /** The rid. The partner or the camp that comes of it has the same id. */
  @Prop(randomId) _id!: string;
  @Prop(required(String)) kind!: ApplicationKind;
  @Prop(required(String)) applicant!: string;
  /** The organization that would hold a camp. Null: none. Absent: the one that the applicant owns. */
  @Prop({ type: String }) partnerId?: string | null;
  @Prop(sealed) particulars!: Sealed<Particulars>;
  /** Stands for all of the above, so that a form sent twice is one application. */
  @Prop(required(String)) fingerprint!: string;
  @Prop(required(Date)) submittedAt!: Date;

  @Prop(defaulting(String, 'pending')) status!: ApplicationStatus;
  @Prop(nullable(Date)) decidedAt!: Date | null;
  @Prop(nullable(String)) decidedBy!: string | null;
  @Prop(nullable(String)) reason!: string | null;
}

export const applicationModel = defineModel(
  Application,
  [{ applicant: 1, submittedAt: -1 }],
  [{ status: 1, submittedAt: 1 }],
  [{ fingerprint: 1 }, { unique: true, partialFilterExpression: { status: 'pending' } }],
);
