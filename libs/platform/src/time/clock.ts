import { dayOf, type Day } from '@veersetu/domain/time/days';

/** The one source of time for every rule, so that a test can move it. */
export class Clock {
  now(): Date {
    return new Date();
  }

  today(): Day {
    return dayOf(this.now());
  }
}
