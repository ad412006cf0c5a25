import { Prop, Schema } from '@nestjs/mongoose';
import type { Sealed } from '@veersetu/platform/crypto/keyring';
import { defineModel } from '@veersetu/platform/mongo/models';
import { nullable, randomId, required, sealedOrNull } from '@veersetu/platform/mongo/props';

/** What staff wrote on a case, or a handover. Only their own organization reads it. */
@Schema({ collection: 'caseNotes' })
export class CaseNote {
  @Prop(randomId) _id!: string;
  @Prop(required(String)) partnerId!: string;
  @Prop(required(String)) caseId!: string;
  @Prop(required(Date)) at!: Date;
  /** Null once they are erased. */
  @Prop(nullable(String)) author!: string | null;
  @Prop(sealedOrNull) text!: Sealed<string> | null;
  @Prop(nullable(String)) handedTo!: string | null;
}

export const caseNoteModel = defineModel(
  CaseNote,
  [{ caseId: 1, at: -1 }],
  [{ author: 1 }],
  [{ handedTo: 1 }],
);
