import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Envelope, EventData, EventType } from '@veersetu/contracts/events';
import { elapsed } from '@veersetu/domain/time/durations';
import type { Model } from 'mongoose';
import { newId } from '../crypto/tokens.js';
import { Log } from '../logs/log.js';
import { currentTrace } from '../logs/trace.js';
import { defineModel } from '../mongo/models.js';
import { required } from '../mongo/props.js';
import { Transactions } from '../mongo/transactions.js';
import { ServiceSettings } from '../settings/settings.js';
import { Clock } from '../time/clock.js';
import { PollingLoop } from '../work/polling-loop.js';
import { Bus } from './bus.js';
import { BusNotReady } from './embedded-bus.js';

const BATCH = 200;
/** A broker takes 1 MB for a partition at once, and would refuse a larger batch for ever. */
const BATCH_BYTES = 768 * 1024;

const bytesOf = (event: object): number => Buffer.byteLength(JSON.stringify(event));

/** Splits entries, in their order, into runs that a broker takes. */
function byBytes<Entry extends { event: Envelope }>(entries: Entry[]): Entry[][] {
  const runs: Entry[][] = [];
  let room = 0;
  for (const entry of entries) {
    const bytes = bytesOf(entry.event);
    if (bytes > room) {
      runs.push([]);
      room = BATCH_BYTES;
    }
    runs.at(-1)?.push(entry);
    room -= bytes;
  }
  return runs;
}

@Schema({ collection: 'outbox', minimize: false })
class OutboxEntry {
  /** Microseconds, made to rise within a process so that one transaction's events keep their order. */
  @Prop(required(Number)) order!: number;
  @Prop(required(Object)) event!: Envelope;
}
export const outboxModel = defineModel(OutboxEntry, [{ order: 1 }]);

/** Events are stored with the change that they tell of, and relayed to the bus until it takes them. */
@Injectable()
export class Outbox {
  readonly relay: PollingLoop;
  /** Events published by this process. */
  published = 0;
  private lastOrder = 0;

  constructor(
    @InjectModel(OutboxEntry.name) private readonly entries: Model<OutboxEntry>,
    private readonly transactions: Transactions,
    private readonly bus: Bus,
    private readonly clock: Clock,
    settings: ServiceSettings,
    log: Log,
  ) {
    this.relay = new PollingLoop(
      settings.SWEEP_INTERVAL_MS,
      () => this.publishAll(),
      (err) => {
        if (!(err instanceof BusNotReady)) log.warn({ err }, 'Events wait in the outbox');
      },
    );
  }

  /** Call this inside the transaction that makes the change. `key` is the entity's id. */
  add<T extends EventType>(type: T, key: string, data: EventData<T>): Promise<void> {
    return this.addMany(type, [{ key, data }]);
  }

  async addMany<T extends EventType>(
    type: T,
    events: readonly { key: string; data: EventData<T> }[],
  ): Promise<void> {
    if (events.some((event) => bytesOf(event) > BATCH_BYTES))
      throw new Error(`A ${type} event is too large for the bus. Split it into several.`);
    const shared = { type, at: this.clock.now().toISOString(), traceId: currentTrace() };
    await this.entries.insertMany(
      events.map((event) => ({
        order: (this.lastOrder = Math.max(this.lastOrder + 1, Date.now() * 1000)),
        event: { id: newId(), ...shared, ...event },
      })),
    );
    this.transactions.afterCommit(() => this.relay.wake());
  }

  /** How long the oldest event has waited, in milliseconds. */
  async age(): Promise<number> {
    const oldest = await this.entries.findOne().sort({ order: 1 }).lean();
    return oldest ? elapsed(new Date(oldest.event.at), this.clock.now()) : 0;
  }

  waiting(): Promise<number> {
    return this.entries.countDocuments();
  }

  /**
   * Always reads from the oldest entry, since a slow transaction can commit behind any cursor.
   * Two replicas may publish the same event; inboxes skip the repeat.
   */
  private async publishAll(): Promise<void> {
    const batch = await this.entries.find().sort({ order: 1 }).limit(BATCH).lean();
    for (const run of byBytes(batch)) {
      await this.bus.publish(run.map(({ event }) => event));
      this.published += run.length;
      await this.entries.deleteMany({ _id: { $in: run.map(({ _id }) => _id) } });
    }
    if (batch.length === BATCH) this.relay.wake();
  }
}
