import type { Sex } from '../accounts/person.js';
import type { AskedGift } from '../blood/components.js';
import { ageOn, dayOfTurning, latestOf, type Day } from '../time/days.js';
import { isInForce, type Deferral } from './deferrals.js';
import { restEnds, type PastGift } from './rests.js';

export const DONOR_AGE = { min: 18, max: 65, maxFirstTime: 60, maxApheresis: 60 } as const;

/** Shown as advice. The blood centre measures these; matching cannot. */
export const HEALTH_ADVICE = {
  minWeightKg: 45,
  minApheresisWeightKg: 50,
  minHaemoglobin: 12.5,
  systolic: { min: 100, max: 140 },
  diastolic: { min: 60, max: 90 },
} as const;

export const minWeightFor = (gift: AskedGift): number =>
  gift === 'wholeBlood' ? HEALTH_ADVICE.minWeightKg : HEALTH_ADVICE.minApheresisWeightKg;

/** A weight outside these is likelier a slip than a fact, so it is queried. */
export const PLAUSIBLE_WEIGHT_KG = { min: 20, max: 250 } as const;

export interface DonorHealth {
  birthDay: Day;
  sex: Sex;
  history: readonly PastGift[];
  deferrals: readonly Deferral[];
}

export const BARRIERS = ['tooYoung', 'tooOld', 'resting', 'deferred'] as const;
export type Barrier = (typeof BARRIERS)[number];

export type Eligibility =
  | { eligible: true }
  /** `from` is the first day with no barrier left, or null if no such day is known. */
  | { eligible: false; barrier: Barrier; from: Day | null };

function oldestAgeFor(donor: DonorHealth, gift: AskedGift): number {
  if (gift !== 'wholeBlood') return DONOR_AGE.maxApheresis;
  return donor.history.length === 0 ? DONOR_AGE.maxFirstTime : DONOR_AGE.max;
}

export function eligibilityOn(today: Day, donor: DonorHealth, gift: AskedGift): Eligibility {
  const isTooOldOn = (day: Day): boolean => ageOn(donor.birthDay, day) > oldestAgeFor(donor, gift);
  if (isTooOldOn(today)) return { eligible: false, barrier: 'tooOld', from: null };

  const deferrals = donor.deferrals.filter((it) => it.gifts.includes(gift) && isInForce(it, today));
  const waits: [Barrier, Day][] = [
    ['tooYoung', dayOfTurning(donor.birthDay, DONOR_AGE.min)],
    ['resting', restEnds(donor.history, gift, donor.sex) ?? today],
  ];
  for (const { until } of deferrals) {
    if (until === null) return { eligible: false, barrier: 'deferred', from: null };
    waits.push(['deferred', until]);
  }

  const from = latestOf(today, ...waits.map(([, day]) => day));
  const longest = waits.find(([, day]) => day === from && day > today);
  if (!longest) return { eligible: true };
  return { eligible: false, barrier: longest[0], from: isTooOldOn(from) ? null : from };
}
