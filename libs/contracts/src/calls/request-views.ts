import { CLOSING_REASONS } from '@veersetu/domain/cases/closing-reasons';
import { RELATIONS } from '@veersetu/domain/requests/limits';
import { REQUEST_STATES } from '@veersetu/domain/requests/state';
import { PLEDGE_STATUSES, REQUEST_STATUSES, SETBACKS } from '@veersetu/domain/requests/statuses';
import { z } from 'zod';
import * as value from '../values.js';
import { centreDetails } from './centres.js';

const text = z.string();

/** What anyone who holds the link may know of a request: never a name or a phone. */
export const need = z.object({
  rid: value.id,
  status: z.enum(REQUEST_STATUSES),
  state: z.enum(REQUEST_STATES).describe('How it stands, in one word'),
  bloodGroup: value.bloodGroup,
  /** The patient has the Bombay phenotype (Oh). */
  bombay: z.boolean(),
  bloodType: value.component,
  anyGroup: z.boolean(),
  units: value.count,
  unitsGiven: value.count,
  /** Live pledges, those on standby included. */
  pledged: value.count,
  coming: value.count.describe('The live pledges that count: neither late nor unconfirmed'),
  /** No further donor can pledge just now. */
  full: z.boolean(),
  hospitalName: text,
  cityName: text,
  pinCode: text,
  neededBy: value.time,
  giveBy: value.time.nullable().describe('For a planned transfusion: when donors should come'),
  movedTo: value.day.nullable().describe('The day to which a planned transfusion was put off'),
  unverified: z.boolean().describe('It has no hospital form yet, and nobody has vouched for it'),
  shelf: z
    .boolean()
    .describe(
      "A blood centre's appeal for its shelf. It has no patient, and empty placeholders stand in",
    ),
  centre: centreDetails.nullable().describe('What its blood centre tells donors, if it has said'),
  arrivals: z
    .array(value.time)
    .nullable()
    .describe("Times to offer a donor, where the centre's hours or an appeal decide them"),
});
export type Need = z.output<typeof need>;

const doubts = {
  late: z.boolean().describe('The donor comes after the deadline, so the search goes on'),
  unconfirmed: z.boolean().describe('The place or the day changed, and the donor is asked again'),
};

export const pledgeView = z.object({
  id: value.id,
  name: text,
  status: z.enum(PLEDGE_STATUSES),
  standby: z.boolean(),
  ...doubts,
  setback: z.enum(SETBACKS).nullable().describe('How an earlier yes by this donor ended'),
  /** Null when the donor chose to make the call themselves, or withdrew, or the case is unverified. */
  phone: text.nullable(),
  bloodGroup: value.bloodGroup,
  pledgedAt: value.time,
  arriveBy: value.time,
  arrivedAt: value.time.nullable().describe("When the centre's counter checked the donor in"),
  bagNumber: text.nullable().describe('Shown only to an organization'),
  donorSaysDonated: z.boolean(),
  donorAsked: z.boolean().describe('The donor has yet to answer "Did you donate?"'),
  confirmable: z.boolean(),
  vid: value.id.nullable(),
});
export type PledgeView = z.output<typeof pledgeView>;

/** A request as those who manage it see it. */
export const requestView = need.extend({
  alerted: value.count.describe('The donors whose alerts have left'),
  unsent: value.count.describe('The donors who are chosen, and whose alerts have yet to leave'),
  backlog: z.boolean().describe('Its alerts are leaving more slowly than it needs them to'),
  pledges: z.array(pledgeView),
  /**
   * `circle`: only its care circle has been asked so far. `covered`: enough donors have pledged.
   * `exhausted`: nobody more can be asked. `state` says more.
   */
  search: z.enum(['circle', 'searching', 'covered', 'exhausted', 'ended']),
  nextWaveAt: value.time.nullable(),
  circleId: value.id.nullable().describe('The care circle that opened it'),
  chanceOfFilling: z
    .number()
    .nullable()
    .describe('From 0 to 1: that all units are given by the deadline'),
  patientName: text,
  patientDOB: value.day,
  patientDOBEstimated: z.boolean().describe('Only the age was given. Show that, and not the date'),
  patientAge: value.count,
  patientSex: value.sex,
  patientRelative: z.enum(RELATIONS),
  phoneNumber: text,
  ward: text.nullable(),
  closedAsFalse: z.boolean(),
  closingReason: z.enum(CLOSING_REASONS).nullable(),
  patientDied: z
    .boolean()
    .describe('This need, or another of the same patient, was closed for that'),
  partnerId: value.id.nullable().describe('The organization whose case it is'),
  handedOverTo: text.nullable().describe("That organization's name, if the family handed it over"),
  readAs: z
    .enum(['family', 'staff', 'other'])
    .describe('What the reader of GET /v4/requests/{rid} is to it'),
  readFor: value.id.nullable().describe('The organization for which that reader acts'),
  mayAddNeed: z.boolean(),
  mayVouch: z.boolean(),
  forgotten: z.boolean().describe('The personal details are deleted, and placeholders stand in'),
  /** A partner's own name for a request that it filed. */
  reference: text.nullable(),
  test: z.boolean(),
  createdAt: value.time,
  changedAt: value.time.describe('When it or one of its pledges last changed'),
  expiresAt: value.time,
  endedAt: value.time.nullable(),
});
export type RequestView = z.output<typeof requestView>;

/** What a donor who has pledged is told of the patient. */
export const requestCopy = z.object({
  name: text,
  dob: value.day,
  dobEstimated: z.boolean(),
  sex: value.sex,
  age: value.count,
  bg: value.bloodGroup.describe('Blood group'),
  bu: value.count.describe('Units'),
  cn: text.describe('Contact number'),
  ap: text.describe('Area pincode'),
  c: text.describe('City'),
  h: text.describe('Hospital'),
  ward: text.nullable(),
  bt: value.component.describe('Donation type'),
});
export type RequestCopy = z.output<typeof requestCopy>;

/** A live pledge as its donor sees it. */
export const myPledge = z.object({
  rid: value.id,
  details: requestCopy,
  standby: z.boolean(),
  ...doubts,
  arriveBy: value.time,
  neededBy: value.time,
  phoneHidden: z.boolean(),
  ...need.pick({ shelf: true, centre: true, arrivals: true }).shape,
});
export type MyPledge = z.output<typeof myPledge>;
