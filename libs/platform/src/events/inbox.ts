import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { envelope, eventTypes, type Envelope } from '@veersetu/contracts/events';
import { after, DAY, SECOND } from '@veersetu/domain/time/durations';
import type { Model } from 'mongoose';
import { found, isOutage } from '../calls/problem.js';
import { hashOf } from '../crypto/tokens.js';
import { Log } from '../logs/log.js';
import { withTrace } from '../logs/trace.js';
import { Clock } from '../time/clock.js';
import { TimeLimitSettings, withDeadline } from '../time/deadline.js';
import { dueIds, DueWork, SWEEP_BATCH, type Due } from '../work/due-work.js';
import { afterThrow, DURING_OUTAGE, retryBy, type Tries } from '../work/retry.js';
import { EventServer } from './event-server.js';
import { InboxEntry } from './inbox.schema.js';

/** How long Kafka keeps an event, and so could deliver it again. */
export const REMEMBERED_FOR = 7 * DAY;
/** A newer release may send what this one cannot read. Within a day, an upgrade has ended. */
const UNTIL_UPGRADED = { ...DURING_OUTAGE, maxAge: 1 * DAY };
/** Events whose handlers wait on a stalled service go to the retries, and hold up the rest no longer. */
const BATCH_TIME = 10 * SECOND;

type Verdict = Partial<InboxEntry>;

function readEnvelope(message: string): Envelope | undefined {
  try {
    return envelope.parse(JSON.parse(message));
  } catch {
    return undefined;
  }
}

/**
 * Hands each event to its handlers and remembers having done so. One that fails is kept and tried
 * again on its own, so it blocks nothing; one that keeps failing is a dead letter.
 */
@Injectable()
export class Inbox extends DueWork {
  readonly queue = 'event-retries';

  constructor(
    @InjectModel(InboxEntry.name) private readonly entries: Model<InboxEntry>,
    private readonly server: EventServer,
    private readonly clock: Clock,
    private readonly timeLimits: TimeLimitSettings,
    private readonly log: Log,
  ) {
    super();
  }

  async receive(messages: readonly string[]): Promise<void> {
    const wanted = messages
      .map((message) => {
        const event = readEnvelope(message);
        return { message, event, id: event?.id ?? hashOf(message) };
      })
      .filter(({ event }) => !event || this.mayConcern(event));
    if (wanted.length === 0) return;

    const seen = new Set(await this.entries.distinct('_id', { _id: wanted.map(({ id }) => id) }));
    const verdicts = new Map<string, Verdict>();
    const byEntity = Map.groupBy(wanted, ({ event }) => event?.key);
    const fresh = { failures: 0, since: this.clock.now() };
    await withDeadline(this.timeLimits.scaled(BATCH_TIME), () =>
      Promise.all(
        [...byEntity.values()].map(async (inOrder) => {
          for (const { id, message } of inOrder) {
            if (!seen.has(id) && !verdicts.has(id))
              verdicts.set(id, await this.attempt(message, fresh));
          }
        }),
      ),
    );
    await this.record(verdicts);
  }

  async findDue(now: Date): Promise<Due[]> {
    const due = { state: 'retrying', retryAt: { $lte: now } } as const;
    return dueIds(await this.entries.find(due, '_id').limit(SWEEP_BATCH).lean());
  }

  async run(id: string): Promise<void> {
    const entry = await this.entries.findOne({ _id: id, state: 'retrying' }).lean();
    if (!entry?.message) return;
    const tries = { failures: entry.failures, since: entry.receivedAt };
    await this.record(new Map([[id, await this.attempt(entry.message, tries)]]));
  }

  async failed(): Promise<Record<'retrying' | 'dead', number>> {
    return {
      retrying: await this.entries.countDocuments({ state: 'retrying' }),
      dead: await this.entries.countDocuments({ state: 'dead' }),
    };
  }

  /** Gives a dead letter a full set of tries again, from the next sweep. */
  async revive(id: string): Promise<void> {
    const revived = { state: 'retrying', failures: 0, retryAt: this.clock.now() };
    found(await this.entries.findOneAndUpdate({ _id: id, state: 'dead' }, revived));
  }

  async discard(id: string): Promise<void> {
    found(await this.entries.findOneAndUpdate({ _id: id, state: 'dead' }, this.handled()));
  }

  private handled(): Verdict {
    const forgetAt = after(this.clock.now(), REMEMBERED_FOR);
    return { state: 'handled', message: null, error: null, forgetAt };
  }

  /** Of a type that this release does not know, only a newer replica can say. */
  private mayConcern({ type }: Envelope): boolean {
    return this.server.handles(type) || !eventTypes.has(type);
  }

  private async attempt(message: string, tries: Tries): Promise<Verdict> {
    const event = readEnvelope(message);
    if (!event) {
      this.log.error('A malformed event went to the dead letters');
      return { state: 'dead', type: null, message, error: 'The event is malformed.' };
    }
    const { type } = event;
    if (!this.mayConcern(event)) return { ...this.handled(), type };
    const data = eventTypes.get(type)?.schema.safeParse(event.data).data;
    if (!data) {
      const retry = retryBy(UNTIL_UPGRADED, tries, this.clock.now());
      if (retry.state === 'dead') this.log.error({ type }, 'No replica could read an event');
      return { ...retry, type, message, error: 'This release cannot read the event.' };
    }

    try {
      await this.server.dispatch({ ...event, data });
      withTrace(event.traceId, () => this.log.info({ type, event: event.id }, 'Event'));
      return { ...this.handled(), type };
    } catch (err) {
      const retry = afterThrow(tries, isOutage(err), this.clock.now());
      const { state } = retry;
      withTrace(event.traceId, () =>
        this.log[state === 'dead' ? 'error' : 'warn'](
          { err, type, state },
          'An event handler failed',
        ),
      );
      return { ...retry, type, message, error: String(err) };
    }
  }

  private async record(verdicts: ReadonlyMap<string, Verdict>): Promise<void> {
    if (verdicts.size === 0) return;
    await this.entries.bulkWrite(
      [...verdicts].map(([_id, verdict]) => ({
        updateOne: {
          filter: { _id },
          update: { $set: verdict, $setOnInsert: { receivedAt: this.clock.now() } },
          upsert: true,
        },
      })),
    );
  }
}
