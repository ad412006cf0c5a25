import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Paging } from '@veersetu/contracts/fields';
import { after, DAY, SECOND } from '@veersetu/domain/time/durations';
import { newId } from '@veersetu/platform/crypto/tokens';
import { findPage } from '@veersetu/platform/mongo/models';
import { Clock } from '@veersetu/platform/time/clock';
import { SWEEP_BATCH, type Due } from '@veersetu/platform/work/due-work';
import type { Model, QueryFilter } from 'mongoose';
import type { Channel } from '../templates/channel.js';
import { ALERT_KINDS } from './alert-kinds.js';
import { Delivery } from './delivery.schema.js';
import { PRIORITY } from './priority.js';

export type Outcome = Pick<Delivery, 'state'> &
  Partial<Pick<Delivery, 'error' | 'failures' | 'dueAt' | 'channel' | 'fallbacks' | 'providerId'>>;

export type NewDelivery = Pick<
  Delivery,
  '_id' | 'kind' | 'refs' | 'routes' | 'priority' | 'subject' | 'traceId'
> & { route: Channel[]; notBefore?: Date };

interface Ending {
  _id: string;
  outcome: Outcome;
}

/**
 * If the worker dies, another takes the delivery after this long, which is when the queue gives up on
 * its job too. A live worker may take longer, since a delivery is not queued while its job runs.
 */
const LEASE = 20 * SECOND;

/** Longer than an event can be repeated, since the stored delivery is what stops a second one. */
const REMEMBERED_FOR = 30 * DAY;

/** An accepted delivery is due when its report is overdue and it has a fallback. */
const dueOn = (channel: Channel, now: Date): QueryFilter<Delivery> => ({
  ...onChannel(channel),
  state: { $in: ['waiting', 'accepted'] },
  dueAt: { $lte: now },
});

function onChannel(channel: Channel): QueryFilter<Delivery> {
  const kind =
    channel === 'mail' ? { $nin: [ALERT_KINDS.push, ALERT_KINDS.sms] } : ALERT_KINDS[channel];
  return { $or: [{ channel }, { channel: null, kind }] };
}

const startOf = ([channel, ...fallbacks]: Channel[] = []): Pick<
  Delivery,
  'channel' | 'fallbacks'
> => ({ channel, fallbacks });

@Injectable()
export class DeliveryRepository {
  constructor(
    @InjectModel(Delivery.name) private readonly deliveries: Model<Delivery>,
    private readonly clock: Clock,
  ) {}

  /** A delivery that is already stored stays as it is. */
  async insert(deliveries: readonly NewDelivery[]): Promise<void> {
    const now = this.clock.now();
    await this.deliveries.bulkWrite(
      deliveries.map(({ _id, notBefore = now, ...delivery }) => ({
        updateOne: {
          filter: { _id },
          update: {
            $setOnInsert: {
              ...delivery,
              ...startOf(delivery.route),
              createdAt: notBefore,
              dueAt: notBefore,
            },
          },
          upsert: true,
        },
      })),
    );
  }

  async findDue(channel: Channel, now: Date): Promise<Due[]> {
    const due = await this.deliveries
      .find(dueOn(channel, now), 'priority')
      .sort({ priority: 1, dueAt: 1 })
      .limit(SWEEP_BATCH)
      .lean();
    return due.map(({ _id, priority }) => ({ id: _id, priority }));
  }

  /** Leases those that are still due to the caller, and answers them in the order of `ids`. */
  async claim(channel: Channel, ids: readonly string[]): Promise<(Delivery | undefined)[]> {
    const [now, lease, _id] = [this.clock.now(), newId(), [...ids]];
    await this.deliveries.updateMany(
      { _id, ...dueOn(channel, now) },
      { dueAt: after(now, LEASE), lease },
    );
    const ours = await this.deliveries.find({ _id, lease }).lean();
    const byId = new Map(ours.map((delivery) => [delivery._id, delivery]));
    return ids.map((id) => {
      const delivery = byId.get(id);
      // An id that was asked for twice is handed out once.
      byId.delete(id);
      return delivery;
    });
  }

  async saveOutcomes(endings: readonly Ending[]): Promise<void> {
    const groups = Map.groupBy(endings, ({ outcome }) => JSON.stringify(outcome));
    await this.deliveries.bulkWrite(
      [...groups.values()].map((alike) => {
        const outcome = alike[0]?.outcome;
        const forgetAt =
          outcome?.state === 'waiting' ? null : after(this.clock.now(), REMEMBERED_FOR);
        return {
          updateMany: {
            filter: { _id: { $in: alike.map(({ _id }) => _id) } },
            update: { $set: { ...outcome, forgetAt } },
          },
        };
      }),
    );
  }

  /** Notes that an alert has lost a channel, and answers whether another may still bring it. */
  async closeRoute(_id: string, subject: string, uid: string): Promise<boolean> {
    // Each channel that fails writes to all of them, so two at once cannot both leave it to the other.
    await this.deliveries.updateMany({ subject, 'refs.uid': uid }, { $inc: { routes: -1 } });
    // A follow-up waits only to give the other channels their time.
    const now = this.clock.now();
    await this.deliveries.updateMany(
      { subject, 'refs.uid': uid, 'refs.followUp': true, state: 'waiting', lease: null },
      { $min: { createdAt: now, dueAt: now } },
    );
    return (await this.deliveries.exists({ _id, routes: { $gt: 0 } })) !== null;
  }

  /** Answers whether any was still waiting. */
  async dropPhoneAlerts(subject: string, uid: string): Promise<boolean> {
    const ringing = { subject, 'refs.uid': uid, kind: { $ne: ALERT_KINDS.mail } };
    await this.deliveries.updateMany(
      { ...ringing, state: 'accepted' },
      { dueAt: null, fallbacks: [] },
    );
    const { modifiedCount } = await this.deliveries.updateMany(
      { ...ringing, state: 'waiting' },
      { state: 'dropped', forgetAt: after(this.clock.now(), REMEMBERED_FOR) },
    );
    return modifiedCount > 0;
  }

  /** These donors' alerts about a request, on every channel. */
  async findAlerts(subject: string, uids: string[]): Promise<Delivery[]> {
    return uids.length > 0 ? this.deliveries.find({ 'refs.uid': uids, subject }).lean() : [];
  }

  findById(_id: string): Promise<Delivery | null> {
    return this.deliveries.findById(_id).lean();
  }

  findAccepted(providerId: string): Promise<Delivery | null> {
    return this.deliveries.findOne({ providerId, state: 'accepted' }).lean();
  }

  findFailed(_id: string): Promise<Delivery | null> {
    return this.deliveries.findOne({ _id, state: 'failed' }).lean();
  }

  listFailed<Item>(
    paging: Paging,
    view: (delivery: Delivery) => Item,
  ): Promise<{ items: Item[]; total: number }> {
    return findPage(
      this.deliveries,
      { filter: { state: 'failed' }, sort: { createdAt: -1 } },
      paging,
      view,
    );
  }

  async restart({ _id, route }: Delivery): Promise<void> {
    const now = this.clock.now();
    await this.deliveries.updateOne(
      { _id },
      {
        ...startOf(route),
        state: 'waiting',
        createdAt: now,
        dueAt: now,
        failures: 0,
        forgetAt: null,
      },
    );
  }

  /** The members to whom something about this request or camp was sent. */
  recipientsOf(subject: string): Promise<string[]> {
    return this.deliveries.distinct('refs.uid', { state: ['sent', 'accepted'], subject });
  }

  async oldestUrgentAt(channel: Channel): Promise<Date | undefined> {
    const oldest = await this.deliveries
      .findOne(
        {
          ...onChannel(channel),
          state: 'waiting',
          priority: { $lt: PRIORITY.unhurried },
          createdAt: { $lte: this.clock.now() },
        },
        'createdAt',
      )
      .sort({ createdAt: 1 })
      .lean();
    return oldest?.createdAt;
  }
}
