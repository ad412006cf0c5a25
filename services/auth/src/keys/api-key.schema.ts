import { Prop, Schema } from '@nestjs/mongoose';
import type { ApiKeyView } from '@veersetu/contracts/calls/integrators';
import { defineModel } from '@veersetu/platform/mongo/models';
import { randomId, required } from '@veersetu/platform/mongo/props';

@Schema({ collection: 'apiKeys' })
export class ApiKey {
  @Prop(randomId) _id!: string;
  @Prop(required(String)) hash!: string;
  /** Enough of the key for its owner to recognise it. */
  @Prop(required(String)) endsWith!: string;
  @Prop(required(String)) partnerId!: string;
  @Prop(required(String)) label!: string;
  @Prop(required(Boolean)) test!: boolean;
  @Prop(required(Number)) quota!: number;
  @Prop(required(Date)) createdAt!: Date;
}

export const apiKeyModel = defineModel(ApiKey, [{ hash: 1 }, { unique: true }], [{ partnerId: 1 }]);

export function viewOf({ _id, label, test, quota, endsWith, createdAt }: ApiKey): ApiKeyView {
  return { id: _id, label, test, quota, endsWith, createdAt: createdAt.toISOString() };
}
