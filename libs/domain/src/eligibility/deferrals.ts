import { ASKED_GIFTS, type AskedGift } from '../blood/components.js';
import { addDays, addMonths, type Day } from '../time/days.js';

/** All that is ever stored of a deferral. The medical reason never leaves the donor's device. */
export interface Deferral {
  /** The first day on which the donor may give again, or null if there is no such day yet. */
  until: Day | null;
  gifts: readonly AskedGift[];
}

export type Wait =
  | 'permanent'
  | 'whileItLasts'
  | { monthsAfterDelivery: number }
  | { months: number }
  | { days: number };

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
      'partnerWithHiv',
      'thalassaemiaMajor',
      'severeAsthma',
      'overactiveThyroid',
      'autoimmuneDisease',
      'leprosy',
      'kalaAzar',
      'transplant',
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
      'spouseTransfusion',
      'endoscopy',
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
  { wait: { days: 28 }, reasons: ['liveVaccine', 'isotretinoin', 'finasteride'] },
  {
    wait: { days: 14 },
    reasons: [
      'inactivatedVaccine',
      'antibiotics',
      'measlesMumpsOrChickenpox',
      'diarrhoea',
      'urinaryInfection',
    ],
  },
  { wait: { days: 3 }, reasons: ['aspirin'], gifts: ['platelets'] },
  { wait: { monthsAfterDelivery: 12 }, reasons: ['pregnancy'] },
  { wait: 'whileItLasts', reasons: ['fever', 'coldOrCough', 'menstruation', 'breastfeeding'] },
] as const satisfies readonly DeferralRule[];

export type DeferralReason = (typeof DEFERRAL_RULES)[number]['reasons'][number];

export const ruleFor = (reason: string | undefined): DeferralRule | undefined =>
  DEFERRAL_RULES.find(({ reasons }) => reasons.some((listed) => listed === reason));

/** The day that a wait counts from. Only `happened` is in the past, and only it must be known. */
export function dayAskedFor(wait: Wait): 'happened' | 'expectedEnd' | 'delivery' | null {
  if (typeof wait === 'string') return wait === 'whileItLasts' ? 'expectedEnd' : null;
  return 'monthsAfterDelivery' in wait ? 'delivery' : 'happened';
}

function endOf(wait: Wait, day: Day | null): Day | null {
  if (wait === 'permanent' || day === null) return null;
  // What ends on a day still lasts on that day.
  if (wait === 'whileItLasts') return addDays(day, 1);
  if ('days' in wait) return addDays(day, wait.days);
  return addMonths(day, 'months' in wait ? wait.months : wait.monthsAfterDelivery);
}

/** Turns a cause and its day (see `dayAskedFor`) into a date, dropping the reason. */
export const deferralAfter = (
  { wait, gifts = ASKED_GIFTS }: DeferralRule,
  day: Day | null,
): Deferral => ({ until: endOf(wait, day), gifts });

export const isInForce = ({ until }: Deferral, today: Day): boolean =>
  until === null || until > today;
