import { Prop, Schema } from '@nestjs/mongoose';
import type { CallListEntry } from '@veersetu/contracts/calls/call-list';
import type { CallOutcome } from '@veersetu/domain/helplines/call-list';
import type { Sealed } from '@veersetu/platform/crypto/keyring';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import { nullable, required, sealed } from '@veersetu/platform/mongo/props';
import type { Person } from '../donors/guests.repository.js';

/** The last outcome of ringing one person about one request. */
@Schema({ collection: 'calls' })
export class Call {
  @Prop(required(String)) partnerId!: string;
  @Prop(required(String)) rid!: string;
  @Prop(required(String)) entryId!: string;
  @Prop(required(String)) source!: CallListEntry['source'];
  /** The member or the guest that they are, where that is known. */
  @Prop(nullable(String)) donor!: string | null;
  @Prop(sealed) person!: Sealed<Person>;
  @Prop(required(String)) phoneMark!: string;
  @Prop(required(String)) outcome!: CallOutcome;
  @Prop(required(Date)) at!: Date;
  @Prop(required(Date)) forgetAt!: Date;
}

export const callModel = defineModel(
  Call,
  [{ rid: 1, entryId: 1 }, { unique: true }],
  [{ donor: 1 }],
  [{ phoneMark: 1 }],
  [{ partnerId: 1 }],
  [{ forgetAt: 1 }, EXPIRES],
);
