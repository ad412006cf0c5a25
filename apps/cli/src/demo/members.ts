import type { Role, Sex } from '@veersetu/domain/accounts/person';
import { BLOOD_GROUPS, type BloodGroup, POPULATION_SHARE } from '@veersetu/domain/blood/groups';
import type { Place, PlaceDirectory } from '@veersetu/domain/places/directory';
import { addDays, type Day } from '@veersetu/domain/time/days';

export const DEMO_DONORS = 3000;
export const DEMO_PASSWORD = 'veersetu-demo';
/** What the newcomer is told to ask for. The donor with a login lives at this pincode. */
export const DEMO_NEED = {
  bloodGroup: 'B-',
  hospital: 'Victoria Hospital',
  pincode: '560002',
  city: 'Bengaluru',
} as const;

/** Far from the newcomer's request, so that the helpline's cases use up none of its donors. */
export const HELPLINE_TOWN = { pincode: '411001', city: 'Pune' } as const;

/** Far from both, so that the centre's appeal uses up none of their donors' alerts. */
export const CENTRE_TOWN = { pincode: '302001', city: 'Jaipur' } as const;

/** The middles of Bengaluru, Delhi, Mumbai, Kolkata, Chennai, Hyderabad, Pune and Jaipur. */
export const CITIES = '560001 110001 400012 700001 600002 500001 411001 302001'.split(' ');
const CITY_RADIUS_KM = 25;
const SHARE_IN_CITIES = 0.8;
const AGE_IN_DAYS = { youngest: 19 * 365, oldest: 58 * 365 };
const SEED = 2018;

export const GIVEN_NAMES = {
  Female: 'Asha Divya Farida Gurleen Kavya Lakshmi Mary Meera Nasreen Pooja Riya'.split(' '),
  Male: 'Amit Arjun Farhan Harpreet Imran Joseph Karthik Manoj Rahul Sourav Vivek'.split(' '),
};
export const FAMILY_NAMES = 'Das Gowda Iyer Khan Nair Patel Rao Reddy Sharma Singh Thomas'.split(
  ' ',
);

export interface DemoMember {
  username: string;
  email: string;
  role: Role;
  password?: string;
  name: string;
  bloodGroup: BloodGroup;
  birthDay: Day;
  sex: Sex;
  phone: string;
  pincode: string;
  city: string;
}

/** No mail can be delivered to the reserved domain `.invalid`. */
const addressOf = (username: string): string => `${username}@demo.invalid`;

function login(username: string, name: string, rest: Partial<DemoMember>): DemoMember {
  return {
    username,
    email: addressOf(username),
    role: 'USER',
    password: DEMO_PASSWORD,
    name,
    bloodGroup: 'AB+',
    birthDay: '1995-03-05',
    sex: 'Female',
    phone: '9876543210',
    pincode: DEMO_NEED.pincode,
    city: DEMO_NEED.city,
    ...rest,
  };
}

export const DEMO_LOGINS = {
  requester: login('requester', 'Demo Requester', {}),
  donor: login('donor', 'Demo Donor', { bloodGroup: DEMO_NEED.bloodGroup, phone: '9876543211' }),
  coordinator: login('coordinator', 'Demo Coordinator', { phone: '9876543213', ...HELPLINE_TOWN }),
  volunteer: login('volunteer', 'Demo Volunteer', { phone: '9876543214', ...HELPLINE_TOWN }),
  officer: login('centre', 'Demo Centre Officer', { phone: '9876543215', ...CENTRE_TOWN }),
  administrator: login('admin', 'Demo Administrator', { role: 'ADMIN', phone: '9876543212' }),
};

/** Park and Miller's generator: the same demo on every machine. */
export function seededRandom(): () => number {
  const [MULTIPLIER, MODULUS] = [48_271, 2 ** 31 - 1];
  let state = SEED;
  return () => (state = (state * MULTIPLIER) % MODULUS) / MODULUS;
}

export function groupAt(fraction: number): BloodGroup {
  const total = BLOOD_GROUPS.reduce((sum, group) => sum + POPULATION_SHARE[group], 0);
  let left = fraction * total;
  return BLOOD_GROUPS.find((group) => (left -= POPULATION_SHARE[group]) < 0) ?? 'O+';
}

/** Made-up donors at real pincodes, most of them in the large cities. */
export function generateDonors(directory: PlaceDirectory, today: Day): DemoMember[] {
  const random = seededRandom();
  const pick = <T>(choices: readonly T[]): T => choices[Math.floor(random() * choices.length)] as T;
  const cities = CITIES.map((middle) =>
    directory
      .within(middle, CITY_RADIUS_KM)
      .flatMap(({ pincode }): Place | [] => directory.find(pincode) ?? []),
  );

  return Array.from({ length: DEMO_DONORS }, (_, index) => {
    const username = `generated${index + 1}`;
    const sex = pick(['Female', 'Male'] as const);
    const place = pick(random() < SHARE_IN_CITIES ? pick(cities) : directory.places);
    const age = AGE_IN_DAYS.youngest + random() * (AGE_IN_DAYS.oldest - AGE_IN_DAYS.youngest);
    return {
      username,
      email: addressOf(username),
      role: 'USER',
      name: `${pick(GIVEN_NAMES[sex])} ${pick(FAMILY_NAMES)} (generated)`,
      bloodGroup: groupAt(random()),
      birthDay: addDays(today, -Math.floor(age)),
      sex,
      // No phone has a number that begins with zeros, so nobody can be rung by mistake.
      phone: String(index + 1).padStart(10, '0'),
      pincode: place.pincode,
      city: place.district,
    };
  });
}
