import { needsBombayDonors } from '@veersetu/domain/blood/bombay';
import { bloodFits, type BloodNeed } from '@veersetu/domain/blood/compatibility';
import { giftAskedFor } from '@veersetu/domain/blood/components';
import { eligibilityOn, type Barrier } from '@veersetu/domain/eligibility/eligibility';
import type { Day } from '@veersetu/domain/time/days';
import { centreDeferralsOf, type Giver } from './donor.schema.js';

const BARRIER_CODES = {
  tooYoung: 'TOO_YOUNG',
  tooOld: 'TOO_OLD',
  resting: 'RESTING',
  deferred: 'DEFERRED',
} as const satisfies Record<Barrier, string>;

export type Unfitness =
  | { code: 'BLOOD_UNFIT' | 'KEPT_FOR_BOMBAY' }
  | { code: (typeof BARRIER_CODES)[Barrier]; eligibleFrom: Day | null };

/** Why this donor cannot give for this need today, if there is a reason. */
export function unfitness(donor: Giver, need: BloodNeed, today: Day): Unfitness | undefined {
  if (donor.bombay && !needsBombayDonors(need)) return { code: 'KEPT_FOR_BOMBAY' };
  if (!bloodFits(donor, need)) return { code: 'BLOOD_UNFIT' };
  // This answer reaches links, notices and helplines, none of which may learn how long a centre's deferral is.
  if (centreDeferralsOf(donor, today).length > 0) return { code: 'DEFERRED', eligibleFrom: null };
  const eligibility = eligibilityOn(today, donor, giftAskedFor(need.component));
  if (eligibility.eligible) return undefined;
  return { code: BARRIER_CODES[eligibility.barrier], eligibleFrom: eligibility.from };
}
