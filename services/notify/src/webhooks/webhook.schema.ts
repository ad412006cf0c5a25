import { Prop, Schema } from '@nestjs/mongoose';
import type { WebhookMessage, WebhookView } from '@veersetu/contracts/calls/integrators';
import type { Sealed } from '@veersetu/platform/crypto/keyring';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import { defaulting, nullable, randomId, required, sealed } from '@veersetu/platform/mongo/props';

@Schema({ collection: 'webhooks' })
export class Webhook {
  @Prop(randomId) _id!: string;
  @Prop(required(String)) partnerId!: string;
  @Prop(required(String)) url!: string;
  @Prop(required(Boolean)) test!: boolean;
  /** It also hears of others' requests at its partner's centre. Those of format 1 do not. */
  @Prop(defaulting(Boolean, false)) centre?: boolean;
  /** The signing key, in base64. */
  @Prop(sealed) secret!: Sealed<string>;
  @Prop(required(Date)) createdAt!: Date;
  @Prop(nullable(Object)) lastDelivery!: { at: Date; error: string | null } | null;
}

export const webhookModel = defineModel(Webhook, [{ partnerId: 1 }]);

export const viewOf = ({
  _id,
  url,
  test,
  centre,
  createdAt,
  lastDelivery,
}: Webhook): WebhookView => ({
  id: _id,
  url,
  test,
  centre: centre === true,
  createdAt: createdAt.toISOString(),
  lastDelivery: lastDelivery && { ...lastDelivery, at: lastDelivery.at.toISOString() },
});

/** One message to one webhook. */
@Schema({ collection: 'webhookDeliveries' })
export class WebhookDelivery {
  /** Follows from the event and the webhook, and is sent as `webhook-id` on every try. */
  @Prop(required(String)) _id!: string;
  @Prop(required(String)) webhookId!: string;
  @Prop(required(Object)) message!: WebhookMessage;
  /** Null once it has been delivered or given up. */
  @Prop(nullable(Date)) dueAt!: Date | null;
  @Prop(defaulting(Number, 0)) failures!: number;
  @Prop(required(Date)) forgetAt!: Date;
}

export const webhookDeliveryModel = defineModel(
  WebhookDelivery,
  [{ dueAt: 1 }],
  [{ forgetAt: 1 }, EXPIRES],
);
