import type { Sex } from '@veersetu/domain/accounts/person';
import type { AskedGift } from '@veersetu/domain/blood/components';
import { adviceOn } from '@veersetu/domain/eligibility/advice';
import {
  eligibilityOn,
  minWeightFor,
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
  health?: { cause: string; day: Day | null };
}

export type Verdict =
  | { answer: 'yes' }
  | { answer: 'from'; day: Day; why: Barrier }
  | { answer: 'ask'; why: Barrier | 'weight' }
  | { answer: 'never' | 'untilOver' | 'afterDelivery' | 'askCentre' };

/** The pre-screen's advice and the test that matching applies, with the weight added. */
export function verdictOn(today: Day, answers: Answers): Verdict {
  const { gift, birthDay, sex, weightKg, last, health } = answers;
  const advice = health && adviceOn(today, health.cause, health.day);
  if (advice && advice.answer !== 'from' && advice.answer !== 'clear')
    return { answer: advice.answer };

  const deferrals = advice?.answer === 'from' ? [advice.deferral] : [];
  const result = eligibilityOn(
    today,
    { birthDay, sex, history: last ? [last] : [], deferrals },
    gift,
  );
  if (!result.eligible && !result.from) return { answer: 'ask', why: 'tooOld' };
  if (weightKg < minWeightFor(gift)) return { answer: 'ask', why: 'weight' };
  return !result.eligible && result.from
    ? { answer: 'from', day: result.from, why: result.barrier }
    : { answer: 'yes' };
}
