import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import { MINUTE } from '@veersetu/domain/time/durations';
import { Redis } from 'ioredis';
import { AppSettings } from '../settings/settings.js';
import { TimeLimitSettings } from '../time/deadline.js';
import { within } from '../time/within.js';
import { OPTIONAL_COMMAND_MS, orUnavailable } from './redis.js';

const LIFETIME = 1 * MINUTE;
/** Takes an entry's place, so that a lookup that began before the change cannot put it back. */
const STALE = 'stale';

/** Who holds which credential. The gateway fills it, and `auth` voids entries. */
@Injectable()
export class IdentityCache {
  constructor(
    private readonly redis: Redis,
    private readonly settings: AppSettings,
    private readonly timeLimits: TimeLimitSettings,
  ) {}

  /** Without Redis this only gets slower: nobody is signed out. */
  async through(credentialId: string, lookUp: () => Promise<Actor | null>): Promise<Actor | null> {
    const key = this.keyOf(credentialId);
    const wait = this.timeLimits.scaled(OPTIONAL_COMMAND_MS);
    const cached = await within(wait, this.redis.get(key)).catch(() => STALE);
    if (cached && cached !== STALE) return JSON.parse(cached) as Actor;

    const actor = await lookUp();
    // A key's standing depends on its partner's too, so it is looked up every time.
    if (actor && !actor.key && !cached) {
      const storing = this.redis.set(key, JSON.stringify(actor), 'PX', LIFETIME, 'NX');
      await within(wait, storing).catch(() => null);
    }
    return actor;
  }

  /** Call this before ending credentials or changing their rights. */
  async void(credentialIds: readonly string[]): Promise<void> {
    await orUnavailable(
      Promise.all(credentialIds.map((id) => this.redis.set(this.keyOf(id), STALE, 'PX', LIFETIME))),
    );
  }

  private keyOf(credentialId: string): string {
    return `${this.settings.NAMESPACE}:identity:${credentialId}`;
  }
}
