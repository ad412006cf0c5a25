import { reluctanceToAsk, type BloodNeed } from '../blood/compatibility.js';
import { BLOOD_GROUPS, type BloodGroup } from '../blood/groups.js';
import { yesRateAt, type Prior } from './prior.js';

/** A donor who may be alerted. */
export interface Candidate {
  bloodGroup: BloodGroup;
  km: number;
  /** As it stands at this hour. */
  keenness: number;
  answersAtNight?: boolean;
}

export interface Ranked<C extends Candidate> {
  candidate: C;
  /** The chance of a yes. */
  chance: number;
  /** The chance, less for a group that is better kept for others. It is never more than the chance. */
  priority: number;
}

const LIKELIEST = 0.9;
const WEIGHT_PER_STEP_FROM_OWN_GROUP = 0.75;

/** Orders donors who all fit the need, the best to ask first. */
export function rank<C extends Candidate>(
  candidates: readonly C[],
  need: BloodNeed,
  prior: Prior,
): Ranked<C>[] {
  const groupWeights = new Map(
    BLOOD_GROUPS.map((group) => [
      group,
      WEIGHT_PER_STEP_FROM_OWN_GROUP ** reluctanceToAsk(group, need),
    ]),
  );
  return candidates
    .map((candidate) => {
      const { bloodGroup, km, keenness } = candidate;
      const chance = Math.min(LIKELIEST, keenness * yesRateAt(prior, km));
      return { candidate, chance, priority: chance * (groupWeights.get(bloodGroup) ?? 0) };
    })
    .sort((one, other) => other.priority - one.priority || one.candidate.km - other.candidate.km);
}
