import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { after, before, MINUTE } from '@veersetu/domain/time/durations';
import type { Model } from 'mongoose';
import { isOutage } from '../calls/problem.js';
import { hashOf } from '../crypto/tokens.js';
import { findPage } from '../mongo/models.js';
import { Clock } from '../time/clock.js';
import type { Due } from './due-work.js';
import { afterThrow } from './retry.js';
import { WorkFailure } from './work-failure.schema.js';

/** Dead work is still owed to someone, so it is tried this often until it is no longer due. */
const DEAD_RETRY = 15 * MINUTE;
/** Longer than any lease, during which an item that has failed does not look due. */
const FORGOTTEN_AFTER = 5 * MINUTE;

type Known = Pick<WorkFailure, '_id' | 'queue' | 'item' | 'retryAt'>;

const idOf = (queue: string, item: string): string => hashOf(`${queue} ${item}`);

/** Remembers the due work that throws, so that it backs off, is counted and is seen in the console. */
@Injectable()
export class WorkFailures {
  /** Read at each sweep. With it, a run that succeeds needs no write unless it had failed before. */
  private known = new Map<string, Known>();

  constructor(
    @InjectModel(WorkFailure.name) private readonly failures: Model<WorkFailure>,
    private readonly clock: Clock,
  ) {}

  async refresh(): Promise<void> {
    const all = await this.failures.find({}, 'queue item retryAt').lean();
    this.known = new Map(all.map((failure) => [failure._id, failure]));
  }

  /** Takes out of a queue's due items those that are waiting, and forgets those no longer due. */
  async withoutWaiting(queue: string, due: Due[], now: Date): Promise<Due[]> {
    const failed = [...this.known.values()].filter((failure) => failure.queue === queue);
    if (failed.length === 0) return due;

    const dueIds = new Set(due.map(({ id }) => id));
    const long = before(now, FORGOTTEN_AFTER);
    const over = failed.filter(({ item, retryAt }) => retryAt < long && !dueIds.has(item));
    if (over.length > 0) await this.failures.deleteMany({ _id: over.map(({ _id }) => _id) });

    const waiting = new Set(failed.filter(({ retryAt }) => retryAt > now).map(({ item }) => item));
    return due.filter(({ id }) => !waiting.has(id));
  }

  async noteSuccess(queue: string, item: string): Promise<void> {
    if (this.known.size === 0) return;
    const _id = idOf(queue, item);
    if (this.known.delete(_id)) await this.failures.deleteOne({ _id });
  }

  /** Answers whether this failure is the one that makes it dead. */
  async noteFailure(queue: string, item: string, error: unknown): Promise<boolean> {
    const [_id, now] = [idOf(queue, item), this.clock.now()];
    const earlier = await this.failures.findById(_id).lean();
    const tries = { failures: earlier?.failures ?? 0, since: earlier?.since ?? now };
    const retry = afterThrow(tries, isOutage(error), now);
    const wasAlive = !earlier || earlier.state === 'retrying';
    const failure = {
      ...{ queue, item, since: tries.since, failures: retry.failures, error: String(error) },
      state: wasAlive ? retry.state : earlier.state,
      // Most failures are a lost race, so the first is tried again at the next sweep.
      retryAt: earlier ? (retry.retryAt ?? after(now, DEAD_RETRY)) : now,
    };
    await this.failures.updateOne({ _id }, failure, { upsert: true });
    this.known.set(_id, { _id, ...failure });
    return wasAlive && retry.state === 'dead';
  }

  async countByQueue(state: WorkFailure['state']): Promise<Record<string, number>> {
    const counts = await this.failures.aggregate<{ _id: string; count: number }>([
      { $match: { state } },
      { $sortByCount: '$queue' },
    ]);
    return Object.fromEntries(counts.map(({ _id, count }) => [_id, count]));
  }

  listDead(limit: number): Promise<{ items: WorkFailure[]; total: number }> {
    const query = { filter: { state: 'dead' }, sort: { since: -1 } } as const;
    return findPage(this.failures, query, { limit, offset: 0 }, (failure) => failure);
  }

  /** Gives it a full set of tries again, or stops reporting it. Answers whether `_id` was dead work. */
  async settle(_id: string, retry: boolean): Promise<boolean> {
    const revived = { state: 'retrying', failures: 0, retryAt: this.clock.now() } as const;
    const change = retry ? revived : ({ state: 'dismissed' } as const);
    return (await this.failures.updateOne({ _id, state: 'dead' }, change)).matchedCount > 0;
  }
}
