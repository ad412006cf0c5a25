import type { Component } from '@veersetu/domain/blood/components';
import {
  BLOOD_GROUPS,
  isRhNegative,
  POPULATION_SHARE,
  type BloodGroup,
} from '@veersetu/domain/blood/groups';

/** Values with their relative weights. */
export type Mix<T> = readonly (readonly [T, number])[];

export interface Scenario {
  name: string;
  pincode: string;
  /** Donors live, evenly by pincode, within these distances of the middle. */
  donors: readonly { count: number; km: number }[];
  hospitalsWithinKm: number;
  days: number;
  requestsADay: number;
  patients: Mix<BloodGroup>;
  components: Mix<Component>;
  /** Multiplies every donor's response rate, and how fast it falls with distance. */
  response: { rate: number; decay: number };
  /**
   * People sleep and commute, channels differ, centres shut, and half of the donors have a history.
   * Without it everyone is at home and awake, and reads every mail.
   */
  lifelike: boolean;
  /** Blood centres' appeals for their shelves, beside the patients' requests. */
  appealsADay?: number;
}

export const POPULATION: Mix<BloodGroup> = BLOOD_GROUPS.map((it) => [it, POPULATION_SHARE[it]]);
export const UNITS: Mix<number> = [
  [1, 45],
  [2, 35],
  [3, 12],
  [4, 5],
  [5, 3],
];
export const HOURS_TO_DEADLINE: Mix<number> = [
  [6, 20],
  [12, 20],
  [24, 40],
  [72, 20],
];

const PLAIN_METRO: Scenario = {
  name: 'metro',
  lifelike: false,
  pincode: '560001',
  donors: [{ count: 20_000, km: 25 }],
  hospitalsWithinKm: 15,
  days: 180,
  requestsADay: 5,
  patients: POPULATION,
  components: [
    ['WHOLE BLOOD', 35],
    ['DRC', 45],
    ['SDP', 15],
    ['PLASMA DONATION', 5],
  ],
  response: { rate: 1, decay: 1 },
};

/** Makes about half of the patients Rh-negative. */
const RH_NEGATIVE_BOOST = 18;

const PLAIN: readonly Scenario[] = [
  PLAIN_METRO,
  {
    ...PLAIN_METRO,
    name: 'small-town',
    pincode: '573201',
    donors: [
      { count: 500, km: 10 },
      { count: 1000, km: 100 },
    ],
    hospitalsWithinKm: 3,
    days: 360,
    requestsADay: 0.5,
  },
  {
    ...PLAIN_METRO,
    name: 'rare-groups',
    patients: POPULATION.map(([group, share]) => [
      group,
      share * (isRhNegative(group) ? RH_NEGATIVE_BOOST : 1),
    ]),
  },
  { ...PLAIN_METRO, name: 'dengue-day', days: 1, requestsADay: 50 * 24, components: [['SDP', 1]] },
  { ...PLAIN_METRO, name: 'reluctant', response: { rate: 1 / 3, decay: 3 } },
  { ...PLAIN_METRO, name: 'eager', response: { rate: 3, decay: 1 / 3 } },
];

const lifelike = (plain: Scenario): Scenario => ({ ...plain, lifelike: true });

export const METRO = lifelike(PLAIN_METRO);

/** Each comes twice: lifelike, and under the prefix `plain-`. */
export const SCENARIOS: readonly Scenario[] = [
  ...PLAIN.map(lifelike),
  ...PLAIN.map((plain) => ({ ...plain, name: `plain-${plain.name}` })),
];

/** A shelf appeal asks for donors of one group, by a day. */
export const APPEAL = { units: 15, days: 4 };
