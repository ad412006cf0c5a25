import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { after } from '@veersetu/domain/time/durations';
import type { Origin } from '@veersetu/platform/calls/wire';
import { hashOf } from '@veersetu/platform/crypto/tokens';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { KnownPlace } from './known-place.schema.js';
import { KNOWN_FOR } from './limits.js';

/** What a try is counted under: a browser that the member has used, or else the network. */
export interface Place {
  id: string;
  kind: 'knownDevice' | 'knownNetwork' | 'unknown';
}

const idOf = (uid: string, place: string): string => hashOf(`${uid} ${place}`);

/** The browsers and networks from which a member has shown that the account is theirs. */
@Injectable()
export class KnownPlacesService {
  constructor(
    @InjectModel(KnownPlace.name) private readonly knownPlaceModel: Model<KnownPlace>,
    private readonly clock: Clock,
  ) {}

  /** It does the same work when there is no such member. */
  async placeOf(uid: string | undefined, { network, device = '' }: Origin): Promise<Place> {
    const [deviceId, networkId] = [idOf(uid ?? '', device), idOf(uid ?? '', network)];
    const live = { _id: [deviceId, networkId], until: { $gt: this.clock.now() } };
    const known = await this.knownPlaceModel.distinct('_id', live);
    if (known.includes(deviceId)) return { id: device, kind: 'knownDevice' };
    return { id: network, kind: known.includes(networkId) ? 'knownNetwork' : 'unknown' };
  }

  async remember(uid: string, { network, device }: Origin): Promise<void> {
    const update = { uid, until: after(this.clock.now(), KNOWN_FOR) };
    await this.knownPlaceModel.bulkWrite(
      [network, device ?? []].flat().map((place) => ({
        updateOne: { filter: { _id: idOf(uid, place) }, update, upsert: true },
      })),
    );
  }

  async forgetAllOf(uid: string): Promise<void> {
    await this.knownPlaceModel.deleteMany({ uid });
  }
}
