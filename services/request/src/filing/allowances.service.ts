import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { GAP_BETWEEN_REQUESTS, MAX_ADDED_NEEDS_A_DAY } from '@veersetu/domain/requests/limits';
import { after, before, DAY, elapsed } from '@veersetu/domain/time/durations';
import { Problem } from '@veersetu/platform/calls/problem';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model, UpdateQuery } from 'mongoose';
import { BloodRequest } from '../requests/request.schema.js';
import { Requester } from './requester.schema.js';

/** The wait after the request `rid`. */
export interface Gap {
  rid: string;
  endsAt: Date;
}

/** How often a member may ask. Each method that counts is for use in the transaction that it allows. */
@Injectable()
export class AllowancesService {
  constructor(
    @InjectModel(Requester.name) private readonly requesters: Model<Requester>,
    private readonly clock: Clock,
  ) {}

  /** The gap between two requests, if one is running. */
  async gapOf(uid: string): Promise<Gap | null> {
    const last = (await this.requesters.findById(uid).lean())?.last;
    const endsAt = last && after(last.at, GAP_BETWEEN_REQUESTS);
    return endsAt && endsAt > this.clock.now() ? { rid: last.rid, endsAt } : null;
  }

  startGap({
    _id: rid,
    requester,
    createdAt: at,
  }: Pick<BloodRequest, '_id' | 'requester' | 'createdAt'>): Promise<void> {
    return this.update(requester, { last: { rid, at } });
  }

  waiveGap(uid: string): Promise<void> {
    return this.update(uid, { last: null });
  }

  async countAddedNeed(uid: string, now: Date): Promise<void> {
    const { needsAddedAt = [] } = (await this.requesters.findById(uid).lean()) ?? {};
    const recent = needsAddedAt.filter((at) => at > before(now, DAY));
    const blocking = recent.at(-MAX_ADDED_NEEDS_A_DAY);
    if (blocking) {
      throw new Problem('TOO_MANY_NEEDS', { retryAfterMs: elapsed(now, after(blocking, DAY)) });
    }
    await this.update(uid, { needsAddedAt: [...recent, now] });
  }

  /** The write makes two starts at once conflict, so that the second counts the first. */
  countCircle(uid: string): Promise<void> {
    return this.update(uid, { $inc: { circlesStarted: 1 } });
  }

  private async update(uid: string, update: UpdateQuery<Requester>): Promise<void> {
    await this.requesters.updateOne({ _id: uid }, update, { upsert: true });
  }
}
