import { after, before, HOUR } from '../time/durations.js';
import { missingPledges, type Progress } from './progress.js';
import { backlogFrom, hasBacklog, type Sending } from '../matching/backlog.js';

/** The gravest first. */
export const RISKS = ['overdue', 'deadlineNear', 'backlog', 'poolExhausted', 'capped'] as const;
export type Risk = (typeof RISKS)[number];

export const DEADLINE_NEAR = 6 * HOUR;

export interface Watched extends Progress, Pick<Sending, 'heldBack' | 'waiting'> {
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
  const holds = { overdue, deadlineNear, backlog: hasBacklog(request, now), poolExhausted, capped };
  return RISKS.filter((risk) => holds[risk]);
}

/** The times to come at which the clock alone adds a risk. */
export const riskTimes = (request: Watched, now: Date): Date[] =>
  [before(request.neededBy, DEADLINE_NEAR), backlogFrom(request) ?? now].filter(
    (time) => time > now,
  );
