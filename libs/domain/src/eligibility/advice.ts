import { latestOf, type Day } from '../time/days.js';
import { dayAskedFor, deferralAfter, isInForce, ruleFor, type Deferral } from './deferrals.js';

/** The choice for whatever the rules do not name. */
export const SOMETHING_ELSE = 'somethingElse';

export type Advice =
  | { answer: 'clear' | 'askCentre' }
  | { answer: 'never' | 'untilOver' | 'afterDelivery'; deferral: Deferral }
  | { answer: 'from'; day: Day; deferral: Deferral };

/** What one fact about a donor's health means today. Every screen that asks answers from here. */
export function adviceOn(today: Day, cause: string, day: Day | null): Advice {
  const rule = ruleFor(cause);
  if (!rule) return { answer: 'askCentre' };
  const asked = dayAskedFor(rule.wait);
  // What is still going on cannot have ended before today, whatever day was expected.
  const deferral = deferralAfter(rule, day && asked !== 'happened' ? latestOf(day, today) : day);
  if (!isInForce(deferral, today)) return { answer: 'clear' };
  if (deferral.until) return { answer: 'from', day: deferral.until, deferral };
  if (rule.wait === 'permanent') return { answer: 'never', deferral };
  return { answer: asked === 'delivery' ? 'afterDelivery' : 'untilOver', deferral };
}
