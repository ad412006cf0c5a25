import { isConfirmationOpen, isCover, missingPledges } from '../requests/progress.js';
import { risksOf, type Watched } from '../requests/risks.js';
import type { RequestStatus } from '../requests/statuses.js';
import type { ClosingReason } from './closing-reasons.js';

/** The most pressing first. */
export const NEXT_ACTIONS = [
  'confirm',
  'lookAgain',
  'checkArrival',
  'vouch',
  'ring',
  'expect',
  'wait',
  'giveReason',
] as const;
export type NextAction = (typeof NEXT_ACTIONS)[number];

export interface Followed extends Watched {
  status: RequestStatus;
  endedAt: Date | null;
  closingReason?: ClosingReason | null;
  lookAgainAt?: Date | null;
  unverified?: boolean;
  pledges: readonly (Watched['pledges'][number] & {
    arriveBy: Date;
    saysDonated: boolean | null;
    vid: string | null;
  })[];
}

/** What a case asks of whoever owns it, and the time that goes with that. */
export function nextActionOf(
  request: Followed,
  now: Date,
): { action: NextAction; at: Date | null } | null {
  const { status, endedAt, lookAgainAt, pledges } = request;
  if (!isConfirmationOpen(endedAt, now)) return null;
  if (pledges.some(({ saysDonated, vid }) => saysDonated && !vid))
    return { action: 'confirm', at: null };
  if (status !== 'open')
    return status === 'expired' && !request.closingReason
      ? { action: 'giveReason', at: null }
      : null;

  const [arrival] = pledges
    .filter(isCover)
    .map(({ arriveBy }) => arriveBy)
    .sort((a, b) => Number(a) - Number(b));
  if (lookAgainAt && lookAgainAt <= now) return { action: 'lookAgain', at: lookAgainAt };
  if (arrival && arrival <= now) return { action: 'checkArrival', at: arrival };
  if (request.unverified) return { action: 'vouch', at: null };
  if (risksOf(request, now).length > 0) return { action: 'ring', at: null };
  if (arrival && missingPledges(request) === 0) return { action: 'expect', at: arrival };
  return { action: 'wait', at: lookAgainAt ?? null };
}
