import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { PublicCallName } from '@veersetu/contracts/calls';
import { API_KEY_QUOTA } from '@veersetu/domain/partners/api-limits';
import { SECOND } from '@veersetu/domain/time/durations';
import { Problem } from '@veersetu/platform/calls/problem';
import type { Origin } from '@veersetu/platform/calls/wire';
import { LimitSettings, type Limit } from '@veersetu/platform/limits/limit';
import { OPTIONAL_COMMAND_MS } from '@veersetu/platform/redis/redis';
import { AppSettings } from '@veersetu/platform/settings/settings';
import { TimeLimitSettings } from '@veersetu/platform/time/deadline';
import { within } from '@veersetu/platform/time/within';
import { Redis } from 'ioredis';
import { RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';
import { BY_DEFAULT, BY_MEMBER, BY_NETWORK, WITHOUT_DEFAULT } from './call-limits.js';

/**
 * Counts calls over all replicas together. While Redis is away or slow each replica counts by itself, from
 * nought, so an outage neither refuses a caller nor lifts the limits.
 */
@Injectable()
export class RateLimiter {
  private readonly shared: RateLimiterRedis;
  private readonly own: RateLimiterMemory;

  constructor(
    redis: Redis,
    { NAMESPACE }: AppSettings,
    private readonly settings: LimitSettings,
    private readonly timeLimits: TimeLimitSettings,
  ) {
    // The library only counts here. Each charge brings its own period and maximum.
    const defaults = { keyPrefix: `${NAMESPACE}:quota`, duration: 1, points: 1 };
    this.shared = new RateLimiterRedis({ ...defaults, storeClient: redis });
    this.own = new RateLimiterMemory(defaults);
  }

  async chargeNetwork(name: PublicCallName, { network }: Origin): Promise<void> {
    const limit = BY_NETWORK[name];
    if (limit) await this.charge(`${name}:${network}`, this.settings.scaled(limit));
  }

  async chargeActor(name: PublicCallName, actor: Actor | null, { network }: Origin): Promise<void> {
    const defaults = BY_NETWORK[name] || WITHOUT_DEFAULT.has(name) ? undefined : BY_DEFAULT;
    const limit = BY_MEMBER[name] ?? defaults?.member;
    if (actor?.key) {
      const max = actor.key.quota;
      const message = `This key has used its quota of ${max} calls an hour.`;
      await this.charge(actor.credentialId, { ...API_KEY_QUOTA, max }, message);
    } else if (actor?.role === 'USER' && limit) {
      await this.charge(`${name}:${actor.uid}`, this.settings.scaled(limit));
    } else if (!actor && defaults) {
      await this.charge(`${name}:${network}`, this.settings.scaled(defaults.network));
    }
  }

  chargeWebhook(network: string): Promise<void> {
    return this.charge(`webhook:${network}`, this.settings.scaled(BY_DEFAULT.network));
  }

  private async charge(key: string, { max, period }: Limit, message?: string): Promise<void> {
    const options = { customDuration: period / SECOND };
    const wait = this.timeLimits.scaled(OPTIONAL_COMMAND_MS);
    const used = await within(wait, this.shared.penalty(key, 1, options)).catch(() =>
      this.own.penalty(key, 1, options),
    );
    if (used.consumedPoints > max) {
      throw new Problem('TOO_FAST', { message, retryAfterMs: used.msBeforeNext });
    }
  }
}
