import { Prop, Schema } from '@nestjs/mongoose';
import { defineModel } from '@veersetu/platform/mongo/models';
import { nullable, required } from '@veersetu/platform/mongo/props';

/** The request service owns the donation. This is only its PDF, or the note that one is due. */
@Schema({ collection: 'certificates' })
export class Certificate {
  /** The donation's vid. */
  @Prop(required(String)) _id!: string;
  /** When to try making the PDF. Null once it is made, or the donation is revoked. */
  @Prop(nullable(Date)) dueAt!: Date | null;

  /** How often it has been ordered again. */
  @Prop(Number) edition?: number;
  @Prop(nullable(String)) fileId!: string | null;
}

export const certificateModel = defineModel(Certificate, [{ dueAt: 1 }]);
