import type { HealthIndicatorResult, HealthIndicatorService } from '@nestjs/terminus';
import { SECOND } from '@veersetu/domain/time/durations';

/** A Terminus indicator, ready to be asked. */
export type Check = () => PromiseLike<HealthIndicatorResult> | HealthIndicatorResult;

export const ANSWER_WITHIN = 4 * SECOND;

export abstract class HealthChecks {
  /** Faults that only a restart mends. A store that is away is not one of them. */
  abstract readonly live: Check[];
  /** Everything that the app needs in order to do all of its work. */
  abstract readonly ready: Check[];
}

/** For a state that the process knows already, and that Terminus has no indicator for. */
export const stateCheck =
  (indicators: HealthIndicatorService, name: string, isUp: () => boolean): Check =>
  () =>
    isUp() ? indicators.check(name).up() : indicators.check(name).down();
