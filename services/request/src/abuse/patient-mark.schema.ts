import { Prop, Schema } from '@nestjs/mongoose';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, list, nullable, required } from '@veersetu/platform/mongo/props';

/** What lets requests be compared by their patients, whose details are sealed. */
@Schema({ collection: 'patientMarks' })
export class PatientMark {
  /** The rid. */
  @Prop(required(String)) _id!: string;
  @Prop(required(String)) requester!: string;
  @Prop(required(Date)) createdAt!: Date;
  @Prop(nullable(Date)) endedAt!: Date | null;
  /** Keyed hashes of `patientKeys`. */
  @Prop(list(String)) marks!: string[];
  /** Other members' earlier requests for this patient. */
  @Prop(list(String)) earlier!: string[];
  /** No administrator has looked since `earlier` last grew. */
  @Prop(defaulting(Boolean, false)) flagged!: boolean;
  /** The administrators have been told that its requester is held or suspended. */
  @Prop(defaulting(Boolean, false)) requesterHeld?: boolean;
}

export const patientMarkModel = defineModel(
  PatientMark,
  [{ marks: 1, createdAt: -1 }],
  [{ flagged: 1, endedAt: 1 }],
);
