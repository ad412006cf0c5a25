import { Prop, Schema } from '@nestjs/mongoose';
import type { RapidPassView } from '@veersetu/contracts/calls/rapidpass';
import type { BloodGroup } from '@veersetu/domain/blood/groups';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, list, randomId, required } from '@veersetu/platform/mongo/props';

/** A blood-group certificate sent in under a member's address, by someone who was not signed in. */
@Schema({ collection: 'rapidPasses' })
export class RapidPass {
  @Prop(randomId) _id!: string;
  @Prop(required(String)) uid!: string;
  @Prop(required(String)) rid!: string;
  @Prop(required(String)) bloodGroup!: BloodGroup;
  @Prop(required(String)) hospital!: string;
  @Prop(required(String)) reportId!: string;
  @Prop(required(Date)) appliedAt!: Date;
  /** The member has said that the certificate is theirs. */
  @Prop(defaulting(Boolean, false)) claimed!: boolean;
  /** The administrators who have looked at it, and so may verify the group. */
  @Prop(list(String)) seenBy!: string[];
}

export const rapidPassModel = defineModel(RapidPass, [{ uid: 1, appliedAt: -1 }]);

export const viewOf = (pass: RapidPass): RapidPassView => ({
  id: pass._id,
  bloodGroup: pass.bloodGroup,
  hospitalName: pass.hospital,
  appliedAt: pass.appliedAt.toISOString(),
  claimed: pass.claimed,
});
