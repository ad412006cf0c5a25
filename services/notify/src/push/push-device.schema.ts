import { Prop, Schema } from '@nestjs/mongoose';
import type { Sealed } from '@veersetu/platform/crypto/keyring';
import { defineModel } from '@veersetu/platform/mongo/models';
import { required, sealed } from '@veersetu/platform/mongo/props';
import type { PushSubscription } from 'web-push';

@Schema({ collection: 'pushDevices' })
export class PushDevice {
  /** The hash of its endpoint, so that a shared browser belongs to one member at a time. */
  @Prop(required(String)) _id!: string;
  @Prop(required(String)) uid!: string;
  @Prop(sealed) subscription!: Sealed<PushSubscription>;
  @Prop(required(Date)) addedAt!: Date;
}

export const pushDeviceModel = defineModel(PushDevice, [{ uid: 1 }]);
