import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { CHANNELS, type ByChannel } from '@veersetu/domain/matching/channel-plan';
import type { Tally } from '@veersetu/domain/matching/prior';
import type { Model } from 'mongoose';
import type { Channel } from '../templates/channel.js';
import { ALERT_KINDS } from './alert-kinds.js';
import { Delivery } from './delivery.schema.js';

/** The channels' rates are learned from the alerts among this many of the latest deliveries. */
const LATEST = 20_000;

const LEFT = { state: { $in: ['sent', 'accepted'] } } as const;

/** Which alerts were answered, and on which channel. */
@Injectable()
export class AlertDeliveriesRepository {
  constructor(@InjectModel(Delivery.name) private readonly deliveries: Model<Delivery>) {}

  /** Marks the last message that left on one of these channels, and answers its channel. */
  async markAnswered(subject: string, uid: string, channels: Channel[]): Promise<Channel | null> {
    const alert = { subject, 'refs.uid': uid };
    if (await this.deliveries.exists({ ...alert, answered: true })) return null;
    const marked = await this.deliveries
      .findOneAndUpdate(
        { ...alert, ...LEFT, channel: { $in: channels } },
        { answered: true },
        { sort: { forgetAt: -1 } },
      )
      .lean();
    return marked?.channel ?? null;
  }

  async answersByChannel(): Promise<Partial<ByChannel<Tally>>> {
    const tallies = await this.deliveries.aggregate<Tally & { _id: Channel }>([
      // Every delivery is forgotten equally long after its end, so this is the order of their ends.
      { $sort: { forgetAt: -1 } },
      { $limit: LATEST },
      {
        $match: { ...LEFT, kind: { $in: Object.values(ALERT_KINDS) }, channel: { $in: CHANNELS } },
      },
      { $group: { _id: '$channel', tries: { $sum: 1 }, hits: { $sum: { $toInt: '$answered' } } } },
    ]);
    return Object.fromEntries(tallies.map(({ _id, ...tally }) => [_id, tally]));
  }
}
