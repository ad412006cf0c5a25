import { Injectable } from '@nestjs/common';
import type { PublicCallName } from '@veersetu/contracts/calls';
import { SECOND } from '@veersetu/domain/time/durations';
import { Problem } from '@veersetu/platform/calls/problem';
import { timeLeft } from '@veersetu/platform/time/deadline';
import { KeyedQueues } from './keyed-queues.js';

/**
 * What anyone who holds a request's link can call, and its priority: whoever is furthest on the way
 * to a yes goes first. The family's own calls are not among them.
 */
const BY_LINK: Partial<Record<PublicCallName, number>> = {
  getNeed: 0,
  getOffer: 1,
  accept: 2,
  acceptAsNewcomer: 2,
  decline: 2,
};
/** A call that takes longer is waiting for a slow part, and those behind it need not wait too. */
const LONGEST_TURN = 250;
const LONGEST_WAIT = 20 * SECOND;
/** Of a call's time limit, this much is kept for the call itself. */
const KEPT_BACK = 1 * SECOND;

/**
 * The calls about one request take turns, so a link that the whole city has opened keeps the
 * services no busier than one eager visitor would. Yeses to one request take turns in MongoDB anyway.
 */
@Injectable()
export class SharedLinkLimiter {
  private readonly queues = new KeyedQueues(1);

  async inTurn<T>(name: PublicCallName, rid: unknown, call: () => Promise<T>): Promise<T> {
    const priority = BY_LINK[name];
    if (priority === undefined || typeof rid !== 'string') return call();
    const patience = Math.max(0, Math.floor(Math.min(LONGEST_WAIT, timeLeft() - KEPT_BACK)));
    const leave = await this.queues
      .enter(rid, AbortSignal.timeout(patience), priority)
      .catch(() => {
        throw new Problem('UNAVAILABLE', {
          message: 'Very many people are answering this request. Try again in a moment.',
          retryAfterMs: 5 * SECOND,
        });
      });
    const overdue = setTimeout(leave, LONGEST_TURN);
    try {
      return await call();
    } finally {
      clearTimeout(overdue);
      leave();
    }
  }
}
