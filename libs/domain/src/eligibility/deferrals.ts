import { ASKED_GIFTS, type AskedGift } from '../blood/components.js';
import { addDays, addMonths, type Day } from '../time/days.js';

/** All that is ever stored of a deferral. The medical reason never leaves the donor's device. */
export interface Deferral {
  /** The first day on which the donor may give again, or null if there is no such day yet. */
  until: Day | null;
  gifts: readonly AskedGift[];
}

export type Wait = 'permanent' | 'whileItLasts' | { months: number } | { days: number };

export interface DeferralRule {
  wait: Wait;
  reasons: readonly string[];
  gifts?: readonly AskedGift[];
}

/** Not a complete list: the best that a pre-screen can say is "likely eligible". */
export const DEFERRAL_RULES = [
  {
    wait: 'permanent',
    reasons: [
      'hepatitisBOrC',
      'hiv',
      'heartDisease',
      'insulinTreatedDiabetes',
      'cancer',
      'epilepsy',
      'bleedingDisorder',
      'sickleCellDisease',
      'chronicKidneyOrLiverDisease',
      'unexplainedJaundice',
      'syphilis',
      'injectedDrugs',
    ],
  },
  { wait: { months: 24 }, reasons: ['tuberculosis'] },
  {
    wait: { months: 12 },
    reasons: [
      'tattooOrPiercing',
      'typhoid',
      'majorSurgery',
      'transfusion',
      'childbirth',
      'hepatitisAOrE',
      'rabiesVaccineAfterBite',
    ],
  },
  {
    wait: { months: 6 },
    reasons: ['dengue', 'chikungunya', 'abortion', 'minorSurgery', 'toothExtraction'],
  },
  { wait: { months: 3 }, reasons: ['malaria'] },
  { wait: { days: 28 }, reasons: ['liveVaccine'] },
  { wait: { days: 14 }, reasons: ['inactivatedVaccine', 'antibiotics'] },
  { wait: { days: 3 }, reasons: ['aspirin'], gifts: ['platelets'] },
  { wait: 'whileItLasts', reasons: ['pregnancy', 'breastfeeding', 'fever'] },
] as const satisfies readonly DeferralRule[];

export type DeferralReason = (typeof DEFERRAL_RULES)[number]['reasons'][number];

/** Turns something that happened on a day into a date, dropping the reason. */
export function deferralAfter({ wait, gifts = ASKED_GIFTS }: DeferralRule, day: Day): Deferral {
  if (typeof wait === 'string') return { until: null, gifts };
  return { until: 'months' in wait ? addMonths(day, wait.months) : addDays(day, wait.days), gifts };
}

export const isInForce = ({ until }: Deferral, today: Day): boolean =>
  until === null || until > today;
