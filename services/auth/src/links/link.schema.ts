import { Prop, Schema } from '@nestjs/mongoose';
import type { Parsed } from '@veersetu/contracts/calls';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import { required } from '@veersetu/platform/mongo/props';

export type LinkPurpose = Parsed<'issueAccountToken'>['purpose'];

/** A one-time link that was mailed to a member. */
@Schema({ collection: 'links' })
export class Link {
  /** The hash of its token. */
  @Prop(required(String)) _id!: string;
  @Prop(required(String)) uid!: string;
  @Prop(required(String)) purpose!: LinkPurpose;
  @Prop(required(String)) sentTo!: string;
  @Prop(required(Date)) expiresAt!: Date;
}

export const linkModel = defineModel(Link, [{ uid: 1 }], [{ expiresAt: 1 }, EXPIRES]);
