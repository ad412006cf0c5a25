import { startOfStage } from '../circles/timetable.js';
import { dayOf, type Day } from '../time/days.js';
import { missingPledges, type Progress } from './progress.js';
import { ENDINGS, type RequestStatus } from './statuses.js';

/**
 * How the search for donors stands.
 * - `circle`: only the patient's care circle has been asked so far.
 * - `covered`: enough donors are coming.
 * - `exhausted`: everyone within reach has been asked.
 * - `capped`: no more are asked until the hospital's form is added, or someone vouches.
 */
const SEARCH_STATES = ['circle', 'searching', 'covered', 'exhausted', 'capped'] as const;
export type SearchState = (typeof SEARCH_STATES)[number];

/** `moved`: a care circle's transfusion was put off, and a new request will open for it. */
export const REQUEST_STATES = [...SEARCH_STATES, 'overdue', ...ENDINGS, 'moved'] as const;
export type RequestState = (typeof REQUEST_STATES)[number];

interface Standing extends Progress {
  status: RequestStatus;
  neededBy: Date;
  reserved?: boolean;
  shelf?: boolean;
  poolExhausted: boolean;
  capped?: boolean;
  movedTo?: Day | null;
}

/** It follows from the deadline, so the search begins in time whatever becomes of the circle. */
export function reservedUntil({ reserved, neededBy }: Standing, now: Date): Date | null {
  const until = reserved ? startOfStage('matching', dayOf(neededBy)) : now;
  return until > now ? until : null;
}

export function searchStateOf(request: Standing, now: Date): SearchState {
  if (missingPledges(request) === 0) return 'covered';
  if (reservedUntil(request, now)) return 'circle';
  if (request.capped) return 'capped';
  return request.poolExhausted ? 'exhausted' : 'searching';
}

/** The one answer to "how does it stand?", for the pages, the badge, the forecast and the notices. */
export function stateOf(request: Standing, now: Date): RequestState {
  if (request.status !== 'open') return request.movedTo ? 'moved' : request.status;
  if (request.neededBy > now) return searchStateOf(request, now);
  // No patient is waiting behind an appeal, so it is simply over.
  return request.shelf ? 'expired' : 'overdue';
}
