import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import { API_KEY_QUOTA } from '@veersetu/domain/partners/api-limits';
import { SECOND } from '@veersetu/domain/time/durations';
import { Problem } from '@veersetu/platform/calls/problem';
import { AppSettings } from '@veersetu/platform/settings/settings';
import { Redis } from 'ioredis';
import { RateLimiterRedis } from 'rate-limiter-flexible';

/** Counts each API key's calls, over all replicas together. */
@Injectable()
export class Quotas {
  private readonly counter: RateLimiterRedis;

  constructor(redis: Redis, { NAMESPACE }: AppSettings) {
    this.counter = new RateLimiterRedis({
      storeClient: redis,
      keyPrefix: `${NAMESPACE}:quota`,
      duration: API_KEY_QUOTA.period / SECOND,
      points: API_KEY_QUOTA.max,
    });
  }

  /** While Redis is away nothing is counted: a hospital's request matters more than its quota. */
  async charge(actor: Actor | null): Promise<void> {
    if (!actor?.key) return;
    const { quota } = actor.key;
    const used = await this.counter.penalty(actor.credentialId).catch(() => undefined);
    if (!used || used.consumedPoints <= quota) return;
    throw new Problem('TOO_FAST', {
      message: `This key has used its quota of ${quota} calls an hour.`,
      retryAfterMs: used.msBeforeNext,
    });
  }
}
