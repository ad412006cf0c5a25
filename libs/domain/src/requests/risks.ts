import { after, HOUR } from '../time/durations.js';
import { missingPledges, type Progress } from './progress.js';

/** The gravest first. */
export const RISKS = ['overdue', 'deadlineNear', 'poolExhausted', 'capped'] as const;
export type Risk = (typeof RISKS)[number];

export const DEADLINE_NEAR = 6 * HOUR;

export interface Watched extends Progress {
  neededBy: Date;
  poolExhausted: boolean;
  capped?: boolean;
}

/** Why an open request may go unfilled. One with enough pledges is not at risk. */
export function risksOf(request: Watched, now: Date): Risk[] {
  if (missingPledges(request) === 0) return [];
  const { neededBy, poolExhausted, capped } = request;
  const overdue = neededBy <= now;
  const deadlineNear = !overdue && neededBy <= after(now, DEADLINE_NEAR);
  const holds = { overdue, deadlineNear, poolExhausted, capped };
  return RISKS.filter((risk) => holds[risk]);
}

/** Those with more risks first, and among equals the nearer deadline. */
export const byRisk =
  (now: Date) =>
  (one: Watched, other: Watched): number =>
    risksOf(other, now).length - risksOf(one, now).length ||
    Number(one.neededBy) - Number(other.neededBy);
