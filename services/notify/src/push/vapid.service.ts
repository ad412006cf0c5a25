import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import { Keyring, type Sealed } from '@veersetu/platform/crypto/keyring';
import { defineModel } from '@veersetu/platform/mongo/models';
import { required, sealed } from '@veersetu/platform/mongo/props';
import { AppSettings } from '@veersetu/platform/settings/settings';
import type { Model } from 'mongoose';
import { generateVAPIDKeys, type VapidKeys } from 'web-push';

const ONLY = { _id: 'vapid' };

/** The standard takes an https: or a mailto: URL as the sender's contact, and Apple none on localhost. */
export function vapidSubjectOf(publicUrl: string): string {
  const { protocol, hostname } = new URL(publicUrl);
  const isPublic = protocol === 'https:' && !hostname.endsWith('localhost');
  return isPublic ? publicUrl : 'mailto:no-reply@example.org';
}

@Schema({ collection: 'pushKeys' })
class PushKeys {
  @Prop(required(String)) _id!: string;
  @Prop(sealed) keys!: Sealed<VapidKeys>;
}
export const pushKeysModel = defineModel(PushKeys);

/**
 * The keys by which push services know this site. Every subscription is bound to them, so they are
 * made once, at the first start, and live in the database, where replicas and backups find them.
 */
@Injectable()
export class VapidService implements OnApplicationBootstrap {
  private keys?: VapidKeys;

  constructor(
    @InjectModel(PushKeys.name) private readonly stored: Model<PushKeys>,
    private readonly keyring: Keyring,
    private readonly settings: AppSettings,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    const made = { keys: this.keyring.seal(generateVAPIDKeys()) };
    await this.stored.updateOne(ONLY, { $setOnInsert: made }, { upsert: true });
  }

  async details(): Promise<VapidKeys & { subject: string }> {
    this.keys ??= this.keyring.open((await this.stored.findOne(ONLY).orFail().lean()).keys);
    return { ...this.keys, subject: vapidSubjectOf(this.settings.PUBLIC_URL) };
  }
}
