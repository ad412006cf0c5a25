import { Injectable } from '@nestjs/common';
import type { PublicCallName } from '@veersetu/contracts/calls';
import { SECOND } from '@veersetu/domain/time/durations';
import { Problem } from '@veersetu/platform/calls/problem';
import { KeyedQueues } from './keyed-queues.js';

/** What anyone who holds a request's link can call. Its family's own calls are not among them. */
const BY_LINK: ReadonlySet<PublicCallName> = new Set([
  'getNeed',
  'getOffer',
  'accept',
  'acceptAsNewcomer',
  'decline',
] as const);
/** A call that takes longer is waiting for a slow part, and those behind it need not wait too. */
const LONGEST_TURN = 250;
const LONGEST_WAIT = 20 * SECOND;

/**
 * The calls about one request take turns, so a link that the whole city has opened keeps the
 * services no busier than one eager visitor would. Yeses to one request take turns in MongoDB anyway.
 */
@Injectable()
export class SharedLinkLimiter {
  private readonly queues = new KeyedQueues(1);

  async inTurn<T>(name: PublicCallName, rid: unknown, call: () => Promise<T>): Promise<T> {
    if (!BY_LINK.has(name) || typeof rid !== 'string') return call();
    const leave = await this.queues.enter(rid, AbortSignal.timeout(LONGEST_WAIT)).catch(() => {
      throw new Problem('UNAVAILABLE', {
        message: 'Very many people are answering this request. Try again in a moment.',
        retryAfterMs: LONGEST_WAIT,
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
