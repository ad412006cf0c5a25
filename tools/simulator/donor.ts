import type { Sex } from '@veersetu/domain/accounts/person';
import { ASKED_GIFTS, type AskedGift } from '@veersetu/domain/blood/components';
import type { BloodGroup } from '@veersetu/domain/blood/groups';
import { restEnds, type PastGift } from '@veersetu/domain/eligibility/rests';
import type { TrackRecord } from '@veersetu/domain/matching/keenness';
import { dayOf, startOf } from '@veersetu/domain/time/days';

/** What a platform knows of a donor. The person behind it is the world's secret. */
export class Donor {
  readonly record: TrackRecord = { yeses: 0, expected: 0 };
  keenness = 1;
  recentAlerts = 0;
  /** Pledged, resting from everything, or gone for good. */
  away = false;
  private readonly history: PastGift[] = [];
  private readonly restedAt: Record<AskedGift, number> = { wholeBlood: 0, platelets: 0, plasma: 0 };

  constructor(
    readonly id: number,
    readonly pincode: string,
    readonly bloodGroup: BloodGroup,
    private readonly sex: Sex,
  ) {}

  canGive(gift: AskedGift, now: number): boolean {
    return !this.away && this.restedAt[gift] <= now;
  }

  /** Answers when the first of the rests ends. */
  gave(gift: AskedGift, now: number): number {
    this.history.push({ day: dayOf(new Date(now)), gift });
    for (const next of ASKED_GIFTS) {
      const day = restEnds(this.history, next, this.sex);
      this.restedAt[next] = day ? startOf(day).getTime() : 0;
    }
    return Math.min(...Object.values(this.restedAt));
  }
}
