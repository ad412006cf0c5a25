import { AsyncLocalStorage } from 'node:async_hooks';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { settingsFrom } from '../settings/settings-from.js';

const deadlines = new AsyncLocalStorage<number>();

/** The milliseconds until whoever waits for the current work gives up. Infinity if nobody waits. */
export const timeLeft = (): number => (deadlines.getStore() ?? Infinity) - performance.now();

/** The calls that `work` makes to other services share this time. The work itself is not stopped. */
export const withDeadline = <T>(ms: number, work: () => T): T =>
  deadlines.run(performance.now() + Math.min(ms, timeLeft()), work);

@Injectable()
export class TimeLimitSettings extends settingsFrom(
  z.object({ TIME_LIMIT_FACTOR: z.coerce.number().min(0.1).max(100).default(1) }),
) {
  scaled(ms: number): number {
    return ms * this.TIME_LIMIT_FACTOR;
  }
}
