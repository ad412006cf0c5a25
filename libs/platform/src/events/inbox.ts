import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { envelope, eventTypes, type Envelope } from '@veersetu/contracts/events';
import { after, DAY, MINUTE, SECOND } from '@veersetu/domain/time/durations';
import type { Model } from 'mongoose';
import { found, Problem } from '../calls/problem.js';
import { hashOf } from '../crypto/tokens.js';
import { Log } from '../logs/log.js';
import { withTrace } from '../logs/trace.js';
import { Clock } from '../time/clock.js';
import { backoffAfter } from '../work/backoff.js';
import { dueIds, DueWork, SWEEP_BATCH, type Due } from '../work/due-work.js';
import { EventServer } from './event-server.js';
import { InboxEntry } from './inbox.schema.js';

export const MAX_FAILURES = 8;
const BACKOFF = { first: 1 * SECOND, longest: 5 * MINUTE };
/** As long as Kafka keeps an event by default, and so could deliver it again. */
const REMEMBERED_FOR = 7 * DAY;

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
      .filter(({ event }) => !event || this.server.handles(event.type));
    if (wanted.length === 0) return;

    const seen = new Set(await this.entries.distinct('_id', { _id: wanted.map(({ id }) => id) }));
    const verdicts = new Map<string, Verdict>();
    const byEntity = Map.groupBy(wanted, ({ event }) => event?.key);
    await Promise.all(
      [...byEntity.values()].map(async (inOrder) => {
        for (const { id, message } of inOrder) {
          if (!seen.has(id) && !verdicts.has(id)) verdicts.set(id, await this.attempt(message, 0));
        }
      }),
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
    await this.record(new Map([[id, await this.attempt(entry.message, entry.failures)]]));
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

  private async attempt(message: string, failures: number): Promise<Verdict> {
    const event = readEnvelope(message);
    const type = event?.type ?? null;
    const data = event && eventTypes.get(event.type)?.schema.safeParse(event.data).data;
    if (!event || !data) {
      this.log.error({ type }, 'A malformed event went to the dead letters');
      return { state: 'dead', type, message, error: 'The event is malformed.' };
    }

    try {
      await this.server.dispatch({ ...event, data });
      withTrace(event.traceId, () => this.log.info({ type, event: event.id }, 'Event'));
      return { ...this.handled(), type };
    } catch (err) {
      // An outage is not the event's fault, however long it lasts.
      const count = failures + (Problem.from(err).code === 'UNAVAILABLE' ? 0 : 1);
      const state = count < MAX_FAILURES ? 'retrying' : 'dead';
      const level = state === 'dead' ? 'error' : 'warn';
      withTrace(event.traceId, () =>
        this.log[level]({ err, type, state }, 'An event handler failed'),
      );
      const retryAt = after(this.clock.now(), backoffAfter(count, BACKOFF));
      return { state, type, message, error: String(err), failures: count, retryAt };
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
