import { ECDH } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Parsed } from '@veersetu/contracts/calls';
import type { ChannelsView } from '@veersetu/contracts/calls/channels';
import { badField } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { hashOf } from '@veersetu/platform/crypto/tokens';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { PushDevice } from './push-device.schema.js';
import { PushHttpClient } from './push-http-client.js';

/** A further one takes the place of the oldest. */
const MAX_DEVICES = 5;
const AUTH_BYTES = 16;

/** The key in the one form that Web Push takes, if it is a point on the curve. */
function readPushKey(typed: string): string {
  try {
    return ECDH.convertKey(typed, 'prime256v1', 'base64url', 'base64url').toString();
  } catch {
    throw badField('p256dh', 'invalid');
  }
}

/** The browsers that members have subscribed. */
@Injectable()
export class PushDevicesService {
  constructor(
    @InjectModel(PushDevice.name) private readonly devices: Model<PushDevice>,
    private readonly httpClient: PushHttpClient,
    private readonly keyring: Keyring,
    private readonly clock: Clock,
  ) {}

  async add(uid: string, input: Parsed<'addPushDevice'>): Promise<void> {
    const { endpoint } = input;
    const [p256dh, auth] = [readPushKey(input.p256dh), Buffer.from(input.auth, 'base64url')];
    if (auth.length !== AUTH_BYTES) throw badField('auth', 'invalid');
    const fault = await this.httpClient.faultOf(endpoint);
    if (fault) throw badField('endpoint', fault);

    const keys = { p256dh, auth: auth.toString('base64url') };
    await this.devices.updateOne(
      { _id: hashOf(endpoint) },
      { uid, subscription: this.keyring.seal({ endpoint, keys }), addedAt: this.clock.now() },
      { upsert: true },
    );
    const oldest = await this.devices.find({ uid }).sort({ addedAt: -1 }).skip(MAX_DEVICES).lean();
    await this.devices.deleteMany({ _id: oldest.map(({ _id }) => _id) });
  }

  async remove(uid: string, id: string): Promise<void> {
    await this.devices.deleteOne({ _id: id, uid });
  }

  async removeAll(uid: string): Promise<void> {
    await this.devices.deleteMany({ uid });
  }

  async whoHasOne(uids: string[]): Promise<Set<string>> {
    return new Set(await this.devices.distinct('uid', { uid: uids }));
  }

  async list(uid: string): Promise<ChannelsView['pushDevices']> {
    const devices = await this.devices.find({ uid }).sort({ addedAt: 1 }).lean();
    return devices.map(({ _id, subscription, addedAt }) => ({
      id: _id,
      endpoint: this.keyring.open(subscription).endpoint,
      addedAt: addedAt.toISOString(),
    }));
  }
}
