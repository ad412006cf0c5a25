import type { Sex } from '@veersetu/domain/accounts/person';
import type { AskedGift } from '@veersetu/domain/blood/components';
import { deferralAfter, type DeferralRule } from '@veersetu/domain/eligibility/deferrals';
import {
  eligibilityOn,
  HEALTH_ADVICE,
  type Barrier,
} from '@veersetu/domain/eligibility/eligibility';
import type { PastGift } from '@veersetu/domain/eligibility/rests';
import type { Day } from '@veersetu/domain/time/days';

export interface Answers {
  gift: AskedGift;
  birthDay: Day;
  sex: Sex;
  weightKg: number;
  last?: PastGift;
  /** `unlisted` is something about their health that the rules do not name. */
  health?: { rule: DeferralRule; day: Day } | 'unlisted';
}

export type Verdict =
  | { answer: 'yes' }
  | { answer: 'from'; day: Day; why: Barrier }
  | { answer: 'ask'; why: Barrier | 'weight' | 'unlisted' };

export const minWeightFor = (gift: AskedGift): number =>
  gift === 'wholeBlood' ? HEALTH_ADVICE.minWeightKg : HEALTH_ADVICE.minApheresisWeightKg;

/** The test that matching applies, with the two things that it cannot know added. */
export function verdictOn(today: Day, answers: Answers): Verdict {
  const { gift, birthDay, sex, weightKg, last, health } = answers;
  if (health === 'unlisted') return { answer: 'ask', why: 'unlisted' };
  const deferrals = health ? [deferralAfter(health.rule, health.day)] : [];
  const result = eligibilityOn(
    today,
    { birthDay, sex, history: last ? [last] : [], deferrals },
    gift,
  );
  if (!result.eligible && !result.from) return { answer: 'ask', why: result.barrier };
  if (weightKg < minWeightFor(gift)) return { answer: 'ask', why: 'weight' };
  return !result.eligible && result.from
    ? { answer: 'from', day: result.from, why: result.barrier }
    : { answer: 'yes' };
}
