import { SECOND } from '@veersetu/domain/time/durations';
import { within } from '../time/within.js';

/** Says whether one thing is working. */
export type Check = () => boolean | Promise<boolean>;

const ANSWER_WITHIN = 4 * SECOND;

export abstract class HealthChecks {
  /** Faults that only a restart mends. A store that is away is not one of them. */
  abstract readonly live: Record<string, Check>;
  /** Everything that the app needs in order to do all of its work. */
  abstract readonly ready: Record<string, Check>;
}

export const passes = (check: Check): Promise<boolean> =>
  within(ANSWER_WITHIN, Promise.try(check)).catch(() => false);
