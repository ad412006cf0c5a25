import type { Input } from '@veersetu/contracts/calls';
import { CLOSING_REASONS, type ClosingReason } from '@veersetu/domain/cases/closing-reasons';
import { after, before, DAY, HOUR } from '@veersetu/domain/time/durations';
import { FAMILY_NAMES, GIVEN_NAMES, groupAt, HELPLINE_TOWN, seededRandom } from './members.js';

export type GeneratedCase = Input<'addGeneratedCases'>['cases'][number];

const DAYS_OF_HISTORY = 28;
const ENDED_CASES = 130;
const OPEN_CASES = 14;
const MOST = { units: 3, hoursAhead: 40, hoursToClose: 9, hoursOpen: 6 };
const HOSPITALS = ['Riverside', 'Hillview', 'Station Road', 'Old Market', 'Lakeside', 'Cantonment'];
/** Repeated as often as each is common. */
const COMPONENTS_ASKED = ['WHOLE BLOOD', 'WHOLE BLOOD', 'DRC', 'DRC', 'DRC', 'SDP'] as const;
const REASONS: ClosingReason[] = [
  ...CLOSING_REASONS,
  'ourDonor',
  'ourDonor',
  'ourDonor',
  'ourDonor',
  'ourDonor',
  'stock',
  'stock',
  'familyDonors',
];
const NOTES = [
  'The blood centre wants donors before 8 pm.',
  'Rang the family. Two relatives are being tested.',
  'Surgery is in the morning. Ask for the duty doctor.',
];

/** Four weeks of a made-up helpline's cases, and tonight's open ones, which `owners` share. */
export function generateCases(owners: string[], now: Date): GeneratedCase[] {
  const random = seededRandom();
  const pick = <T>(choices: readonly T[]): T => choices[Math.floor(random() * choices.length)] as T;
  const upTo = (most: number): number => 1 + Math.floor(random() * most);
  const caseAt = (createdAt: Date): GeneratedCase => ({
    ...HELPLINE_TOWN,
    owner: pick(owners),
    patientName: `${pick(Object.values(GIVEN_NAMES).flat())} ${pick(FAMILY_NAMES)} (generated)`,
    bloodGroup: groupAt(random()),
    component: pick(COMPONENTS_ASKED),
    units: upTo(MOST.units),
    hospital: `${pick(HOSPITALS)} Hospital (generated)`,
    createdAt: createdAt.toISOString(),
    neededBy: after(createdAt, (MOST.hoursOpen + upTo(MOST.hoursAhead)) * HOUR).toISOString(),
  });
  const ended = Array.from({ length: ENDED_CASES }, () => {
    const at = before(now, random() * DAYS_OF_HISTORY * DAY);
    const createdAt = before(at, (1 + random() * MOST.hoursToClose) * HOUR);
    return { ...caseAt(createdAt), closed: { at: at.toISOString(), reason: pick(REASONS) } };
  });
  const open = Array.from({ length: OPEN_CASES }, () => ({
    ...caseAt(before(now, random() * MOST.hoursOpen * HOUR)),
    note: `${pick(NOTES)} (generated)`,
  }));
  return [...ended, ...open];
}
