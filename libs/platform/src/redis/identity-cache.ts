import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import { MINUTE } from '@veersetu/domain/time/durations';
import { Redis } from 'ioredis';
import { AppSettings } from '../settings/settings.js';
import { orUnavailable } from './redis.js';

const LIFETIME = 1 * MINUTE;
/** Takes an entry's place, so that a lookup that began before the change cannot put it back. */
const STALE = 'stale';

/** Who holds which credential. The gateway fills it, and `auth` voids entries. */
@Injectable()
export class IdentityCache {
  constructor(
    private readonly redis: Redis,
    private readonly settings: AppSettings,
  ) {}

  /** Without Redis this only gets slower: nobody is signed out. */
  async through(credentialId: string, lookUp: () => Promise<Actor | null>): Promise<Actor | null> {
    const key = this.keyOf(credentialId);
    const cached = await this.redis.get(key).catch(() => STALE);
    if (cached && cached !== STALE) return JSON.parse(cached) as Actor;

    const actor = await lookUp();
    // A key's standing depends on its partner's too, so it is looked up every time.
    if (actor && !actor.key && !cached) {
      await this.redis.set(key, JSON.stringify(actor), 'PX', LIFETIME, 'NX').catch(() => null);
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
