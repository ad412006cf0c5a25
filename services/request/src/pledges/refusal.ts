import type { Refusal } from '@veersetu/contracts/calls/pledges';
import { isFull } from '@veersetu/domain/requests/progress';
import { dayOf } from '@veersetu/domain/time/days';
import { Donor, giverOf } from '../donors/donor.schema.js';
import { unfitness } from '../donors/fitness.js';
import { isAppealOver } from '../requests/arrival.js';
import { BloodRequest } from '../requests/request.schema.js';

/** Why this member cannot pledge for this request, whenever they could come. */
export function refusalOf(request: BloodRequest, donor: Donor, now: Date): Refusal | null {
  const giver = giverOf(donor);
  if (!giver) return { code: 'PROFILE_INCOMPLETE' };
  if (request.test) return { code: 'REQUEST_UNKNOWN' };
  if (request.status !== 'open' || isAppealOver(request, now)) return { code: 'REQUEST_ENDED' };
  if (request.requester === donor._id) return { code: 'OWN_REQUEST' };
  if (donor.held || donor.suspended) return { code: 'ACCOUNT_HELD' };
  const unfit = unfitness(giver, request, dayOf(now));
  if (unfit) return unfit;
  const pledgedTo = donor.pledgedTo ?? (request.shelf ? donor.shelfPledge : null);
  if (pledgedTo && pledgedTo !== request._id) return { code: 'PLEDGED_ELSEWHERE' };
  return isFull(request) ? { code: 'REQUEST_FULL' } : null;
}
