import { needsBombayDonors, type Blood } from './bombay.js';
import { giftAskedFor, type Component } from './components.js';
import { aboOf, BLOOD_GROUPS, isRhNegative, type Abo, type BloodGroup } from './groups.js';

export interface BloodNeed extends Blood {
  component: Component;
  /** The hospital takes replacement donors of any group and issues the right unit from stock. */
  anyGroup?: boolean;
  /** A centre's appeal for its shelf, which wants the very group that it is short of. */
  shelf?: boolean;
}

const redCellsFit = (donor: Abo, patient: Abo): boolean => donor === 'O' || patient.includes(donor);
const plasmaFits = (donor: Abo, patient: Abo): boolean => redCellsFit(patient, donor);

function groupFits(donor: BloodGroup, need: BloodNeed): boolean {
  if (need.anyGroup && !needsBombayDonors(need)) return true;
  if (need.shelf) return donor === need.bloodGroup;
  const [given, needed] = [aboOf(donor), aboOf(need.bloodGroup)];
  const rhFits = isRhNegative(donor) || !isRhNegative(need.bloodGroup);
  switch (need.component) {
    case 'DRC':
      return rhFits && redCellsFit(given, needed);
    case 'WHOLE BLOOD':
      return rhFits && given === needed;
    case 'SDP':
    case 'PLATELET DONATION':
    case 'PLASMA DONATION':
      return plasmaFits(given, needed);
  }
}

/** Oh donors give to the patients who can take no other blood, and are kept for them alone. */
export const bloodFits = (donor: Blood, need: BloodNeed): boolean =>
  (donor.bombay === true) === needsBombayDonors(need) && groupFits(donor.bloodGroup, need);

export const donorGroupsFor = (need: BloodNeed): BloodGroup[] =>
  BLOOD_GROUPS.filter((donor) => groupFits(donor, need));

export const patientGroupsFor = (donor: BloodGroup, component: Component): BloodGroup[] =>
  BLOOD_GROUPS.filter((bloodGroup) => groupFits(donor, { bloodGroup, component }));

/**
 * How far down the list a fitting donor stands: 0 for the patient's own group, more for each step
 * away from it. Rh-negative donors are kept for the patients who need them.
 */
export function reluctanceToAsk(donor: BloodGroup, need: BloodNeed): number {
  const otherAbo = aboOf(donor) !== aboOf(need.bloodGroup) ? 1 : 0;
  if (isRhNegative(donor) === isRhNegative(need.bloodGroup)) return otherAbo;
  const isPlatelets = giftAskedFor(need.component) === 'platelets';
  // Platelets come from the same ABO group first, unless they could sensitise the patient to Rh.
  if (isPlatelets && isRhNegative(donor)) return otherAbo * 2 + 0.5;
  return otherAbo + 2;
}
