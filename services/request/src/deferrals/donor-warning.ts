import type { DonorWarning } from '@veersetu/contracts/calls/counter';
import type { AskedGift } from '@veersetu/domain/blood/components';
import { eligibilityOn } from '@veersetu/domain/eligibility/eligibility';
import { restEnds } from '@veersetu/domain/eligibility/rests';
import type { Day } from '@veersetu/domain/time/days';
import { centreDeferralsOf, Donor, giverOf } from '../donors/donor.schema.js';

/** Why a donor cannot give on a day, as one centre may know it: never the length of another's deferral. */
export function warningFor(
  centreId: string,
  donor: Donor,
  gift: AskedGift,
  day: Day,
): DonorWarning {
  const deferrals = centreDeferralsOf(donor, day);
  if (deferrals.length > 0) {
    // A day sorts before "permanent".
    const own = deferrals
      .filter(({ centre }) => centre.id === centreId)
      .map(({ until }) => until ?? 'permanent');
    return { barrier: 'deferred', until: own.sort().at(-1) ?? null };
  }
  const rested = restEnds(donor.history, gift, donor.sex ?? 'Other');
  if (rested && rested > day) return { barrier: 'resting', until: rested };
  const giver = giverOf(donor);
  const eligibility = giver && eligibilityOn(day, giver, gift);
  return eligibility && !eligibility.eligible
    ? { barrier: eligibility.barrier, until: null }
    : null;
}
