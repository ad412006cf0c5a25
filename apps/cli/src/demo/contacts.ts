import type { Input } from '@veersetu/contracts/calls';
import { addDays, type Day } from '@veersetu/domain/time/days';
import { FAMILY_NAMES, GIVEN_NAMES, groupAt, HELPLINE_TOWN, seededRandom } from './members.js';

const CONTACTS = 300;
const SHARE_WHO_GAVE = 0.7;
const OLDEST_DONATION_DAYS = 900;

/** The demo helpline's own donors. No Indian number starts with a zero, so nobody can be rung by mistake. */
export function generateContacts(today: Day): Input<'addGeneratedContacts'>['contacts'] {
  const random = seededRandom();
  const pick = <T>(choices: readonly T[]): T => choices[Math.floor(random() * choices.length)] as T;
  return Array.from({ length: CONTACTS }, (_, index) => {
    const sex = pick(['Female', 'Male'] as const);
    const daysAgo = Math.ceil(random() * OLDEST_DONATION_DAYS);
    return {
      name: `${pick(GIVEN_NAMES[sex])} ${pick(FAMILY_NAMES)} (generated)`,
      phone: `01${String(index).padStart(8, '0')}`,
      bloodGroup: groupAt(random()),
      ...{ sex, bombay: false, birthDay: null, pincode: null, city: HELPLINE_TOWN.city },
      lastDonation: random() < SHARE_WHO_GAVE ? addDays(today, -daysAgo) : null,
    };
  });
}
