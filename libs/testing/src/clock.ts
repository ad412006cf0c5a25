import { DAY, elapsed } from '@veersetu/domain/time/durations';
import { lastStartOf } from '@veersetu/domain/time/hours';
import { Clock } from '@veersetu/platform/time/clock';

/** Runs like the real clock, but can be put forward. */
export class TestClock extends Clock {
  private offset = 0;

  override now(): Date {
    return new Date(Date.now() + this.offset);
  }

  advance(duration: number): void {
    this.offset += duration;
  }

  /** To the next time that it is this hour in India. */
  advanceToHour(hour: number): void {
    const now = this.now();
    this.advance(DAY - elapsed(lastStartOf({ from: hour, until: hour }, now), now));
  }

  /** An ISO time this far from now. */
  in(duration: number): string {
    return new Date(this.now().getTime() + duration).toISOString();
  }
}
