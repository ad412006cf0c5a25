import { reluctanceToAsk, type BloodNeed } from '../blood/compatibility.js';
import type { BloodGroup } from '../blood/groups.js';
import { NEIGHBOURHOOD } from './limits.js';

export interface Candidate {
  bloodGroup: BloodGroup;
  km: number;
  /** Alerts within the cap's period. */
  recentAlerts: number;
}

/** The distance at which a donor is half as likely to come as one next door. */
const HALVING_KM = 15;
const WEIGHT_PER_STEP_FROM_OWN_GROUP = 0.5;
const WEIGHT_PER_RECENT_ALERT = 0.7;

function priority(candidate: Candidate, need: BloodNeed): number {
  return (
    (1 / (1 + candidate.km / HALVING_KM)) *
    WEIGHT_PER_STEP_FROM_OWN_GROUP ** reluctanceToAsk(candidate.bloodGroup, need) *
    WEIGHT_PER_RECENT_ALERT ** candidate.recentAlerts
  );
}

/** Orders donors who all fit the need, the best to ask first. */
export function rank<C extends Candidate>(candidates: readonly C[], need: BloodNeed): C[] {
  const isNear = ({ km }: Candidate): boolean => km <= NEIGHBOURHOOD.km;
  const fewAreNear = candidates.filter(isNear).length <= NEIGHBOURHOOD.donors;
  return candidates
    .map((candidate) => ({
      candidate,
      // A priority is at most 1, so adding 1 puts a small neighbourhood ahead of everyone else.
      score: priority(candidate, need) + (fewAreNear && isNear(candidate) ? 1 : 0),
    }))
    .sort((one, other) => other.score - one.score)
    .map(({ candidate }) => candidate);
}
