import type { Sex } from '@veersetu/domain/accounts/person';
import { ASKED_GIFTS, type AskedGift } from '@veersetu/domain/blood/components';
import type { BloodGroup } from '@veersetu/domain/blood/groups';
import { restEnds, type PastGift } from '@veersetu/domain/eligibility/rests';
import type { Channel, Reachable } from '@veersetu/domain/matching/channel-plan';
import type { StatedHistory } from '@veersetu/domain/matching/history';
import type { TrackRecord } from '@veersetu/domain/matching/keenness';
import { takesInNight, type Routine } from '@veersetu/domain/matching/routine';
import { dayOf, startOf } from '@veersetu/domain/time/days';
import { DAY } from '@veersetu/domain/time/durations';
import { remember, type Distances } from './distances.js';
import { START, type Person } from './world.js';

const TIMETABLES = new Map<string, number>();

const monthsAgo = (months: number): number => START - months * (365 / 12) * DAY;

/** What a platform knows of a donor. The person behind it is the world's secret. */
export class Donor implements Routine, Reachable {
  readonly record: Required<TrackRecord> = {
    yeses: 0,
    expected: 0,
    came: 0,
    stayedAway: 0,
    habit: 1,
  };
  readonly answers: Reachable['answers'] = {};
  readonly gifts: PastGift[] = [];
  readonly stated: StatedHistory = {};
  readonly anchor: string;
  readonly bloodGroup: BloodGroup;
  readonly chosen: readonly Channel[];
  readonly secondPlace: Routine['secondPlace'];
  readonly askHours: Routine['askHours'];
  answersAtNight: boolean;

  /** Pledged to a patient, or gone for good. */
  away = false;
  /** While "Did you donate?" waits for an answer. */
  heldUntil = 0;
  /** The numbers of their places in the table of distances. */
  readonly home: number;
  readonly second: number;
  /** The same for all donors whose hours are the same. */
  readonly timetable: number;
  private readonly sex: Sex;
  private readonly restedAt: Record<AskedGift, number> = { wholeBlood: 0, platelets: 0, plasma: 0 };

  constructor(
    readonly id: number,
    { pincode, bloodGroup, sex, life: { told } }: Person,
    distances: Distances,
  ) {
    this.home = distances.numberOf(pincode);
    this.second = distances.numberOf(told.secondPlace?.anchor ?? pincode);
    [this.anchor, this.bloodGroup, this.sex] = [pincode, bloodGroup, sex];
    [this.chosen, this.secondPlace, this.askHours] = [
      told.channels,
      told.secondPlace,
      told.askHours,
    ];
    this.answersAtNight = told.askHours !== null && takesInNight(told.askHours);
    const hours = JSON.stringify([told.askHours, { ...told.secondPlace, anchor: null }]);
    this.timetable = remember(TIMETABLES, hours, () => TIMETABLES.size);
    if (!told.history) return;
    const { count, monthsSinceFirst, monthsSinceLast } = told.history;
    this.gave('wholeBlood', monthsAgo(monthsSinceLast));
    this.stated = {
      count,
      first: dayOf(new Date(monthsAgo(monthsSinceFirst))),
      on: dayOf(new Date(START)),
    };
  }

  canGive(gift: AskedGift, now: number): boolean {
    return !this.away && this.restedAt[gift] <= now;
  }

  alertableFrom(gift: AskedGift): number {
    return this.away ? Infinity : Math.max(this.restedAt[gift], this.heldUntil);
  }

  gave(gift: AskedGift, now: number): void {
    this.gifts.push({ day: dayOf(new Date(now)), gift });

    for (const next of ASKED_GIFTS) {
      const day = restEnds(this.gifts, next, this.sex);
      this.restedAt[next] = day ? startOf(day).getTime() : 0;
    }
  }
}
