import { OLDEST_AGE } from '@veersetu/domain/accounts/person';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { SEARCH_RADIUS_KM } from '@veersetu/domain/matching/limits';
import { z } from 'zod';
import { internalCall, INVALID_FILE, messageCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import { PHOTO_FOLDER } from '../placeholders.js';
import * as value from '../values.js';
import { proof } from './privacy.js';

const text = z.string();

/** Both profile reads answer all of this, so a client needs only one of them. */
const details = z.object({
  UserName: text,
  BloodGroup: text,
  UserAge: text,
  UserSex: text,
  UserPhone: text,
  UserDOB: text,
  UserMail: text,
  UserPincode: text,
  UserCity: text,
  UserDecs: text,
  UserProfile: text,
  pendingEmail: text.nullable(),
  bloodGroupVerified: z.boolean(),
  /** The member has the Bombay phenotype (Oh). */
  bombay: z.boolean(),
});
export type ProfileDetails = z.output<typeof details>;

const profileRead = {
  service: 'veer',
  access: 'member',
  input: value.nothing,
  outcomes: {
    FOUND: { message: 'Found', body: { details } },
    PROFILE_INCOMPLETE: { message: 'Default Credential', body: { details } },
  },
} as const;

const hours = z.object({ from: value.count, until: value.count });
const secondPlace = hours.extend({ days: z.array(value.count) });
const HOURS = 'Whole hours of the day in India. They run past midnight if `until` is the smaller';
const typedHours = z.object({ from: field.wholeNumber(0, 23), until: field.wholeNumber(0, 24) });

const preferences = z.object({
  alertsOn: z.boolean(),
  /** The first day on which alerts may come again. */
  pausedUntil: value.day.nullable(),
  maxDistanceKm: value.count,
  askHours: hours.nullable().default(null),
  secondPlace: secondPlace.extend({ pincode: text }).nullable().default(null),
  helplinesMayRing: z
    .boolean()
    .default(false)
    .describe('Helplines that an administrator trusts may see my number'),
  cardShowsBirthDay: z.boolean(),
  cardShowsPhoto: z.boolean(),
});
export type Preferences = z.output<typeof preferences>;

/** What matching needs to know of a member. It holds no name, address or phone. */
export const donorFacts = z.object({
  uid: value.id,
  version: value.count,
  complete: z.boolean(),
  bloodGroup: value.bloodGroup.nullable(),
  bombay: z.boolean().default(false),
  birthDay: value.day.nullable(),
  sex: value.sex.nullable(),
  /** The listed pincode that stands for the member's. */
  anchor: text.nullable(),
  ...preferences.pick({ alertsOn: true, pausedUntil: true, maxDistanceKm: true }).shape,
  helplinesMayRing: z.boolean().optional(),
  askHours: hours.nullable().optional(),
  secondPlace: secondPlace.extend({ anchor: text }).nullable().optional(),
});
export type DonorFacts = z.output<typeof donorFacts>;

export const profileCalls = {
  getPersonalDetails: messageCall({
    ...profileRead,
    path: '/v1/get-details',
    summary: 'Read my name, blood group, age, sex, phone and date of birth',
  }),
  getProfile: messageCall({
    ...profileRead,
    path: '/v1/get-detail',
    summary: 'Read my e-mail address, pincode, city, description and photo',
  }),
  updateProfile: messageCall({
    service: 'veer',
    path: '/v1/update-profile',
    access: 'member',
    sessionField: 'userCookie',
    summary: 'Change my profile. A field left out stays; a new address waits for its confirmation',
    input: z
      .object({
        userName: field.name,
        userDOB: field.day,
        userSex: field.sex,
        userAge: field.wholeNumber(0, OLDEST_AGE).describe('Ignored: it follows from userDOB'),
        userPhone: field.mobile,
        userPincode: field.pincode,
        userCity: field.city,
        userMail: field.email,
        userDesc: field.paragraphs(MAX_LENGTH.note),
        removeDesc: field.yesNo,
        removePhoto: field.yesNo,
        strict: field.yesNo.describe('Refuse a new userMail without the right userPass or code'),
        ...proof.shape,
      })
      .partial(),
    upload: { field: 'veerImg', kind: 'photo', required: false },
    outcomes: {
      SAVED: {
        message: 'Saved Changes',
        body: { complete: z.boolean(), emailPending: z.boolean() },
      },
      NO_INPUT: { message: 'No data input.' },
      INVALID_FILE,
    },
    badField: { veerImg: 'INVALID_FILE' },
  }),
  correctBloodGroup: resourceCall({
    service: 'veer',
    method: 'PUT',
    path: '/v4/me/blood-group',
    access: 'member',
    summary:
      'Set or correct my blood group, until it is verified. A verified O can still be marked Oh',
    input: z.object({ bloodGroup: field.bloodGroup, bombay: field.yesNo.optional() }),
    output: z.object({ bloodGroup: value.bloodGroup }),
    problems: ['GROUP_VERIFIED'],
  }),
  getPhoto: resourceCall({
    service: 'veer',
    method: 'GET',
    path: `${PHOTO_FOLDER}{photoId}`,
    access: 'anyone',
    summary: 'Fetch a profile photo by its unguessable id',
    input: z.object({ photoId: field.id }),
    download: ['image/jpeg'],
  }),
  getPreferences: resourceCall({
    service: 'veer',
    method: 'GET',
    path: '/v4/me/preferences',
    access: 'member',
    summary: 'Read my choices about alerts and my public card',
    input: value.nothing,
    output: preferences,
  }),
  updatePreferences: resourceCall({
    service: 'veer',
    method: 'PATCH',
    path: '/v4/me/preferences',
    access: 'member',
    summary: 'Change my choices about alerts and my public card',
    input: z
      .object({
        alertsOn: field.yesNo,
        pausedUntil: field.day.nullable(),
        maxDistanceKm: field.wholeNumber(1, SEARCH_RADIUS_KM),
        askHours: typedHours
          .nullable()
          .describe(
            `When I may be alerted, or null for the usual hours. ${HOURS}. 0 to 24 is any hour`,
          ),
        secondPlace: typedHours
          .extend({ pincode: field.pincode, days: z.array(field.wholeNumber(0, 6)).min(1).max(7) })
          .nullable()
          .describe(`Where I work or study, and on which days, from 0 for Sunday. ${HOURS}`),
        helplinesMayRing: field.yesNo,
        cardShowsBirthDay: field.yesNo,
        cardShowsPhoto: field.yesNo,
      })
      .partial(),
    output: preferences,
  }),
  unsubscribe: resourceCall({
    service: 'veer',
    method: 'POST',
    path: '/unsubscribe/{token}',
    access: 'anyone',
    summary: 'Turn alerts off in one click (RFC 8058). A GET of this address is a page that asks',
    input: z.object({ token: field.id }),
    output: value.nothing,
    problems: ['LINK_EXPIRED'],
  }),

  fillProfileGaps: internalCall({
    service: 'veer',
    summary: 'Add to a profile what it lacks, unless it is plainly that of someone else',
    input: z.object({
      uid: value.id,
      name: text,
      sex: value.sex,
      bloodGroup: value.bloodGroup,
      phone: text,
    }),
    output: value.nothing,
    problems: ['ANOTHER_PERSON'],
  }),
  describeMember: internalCall({
    service: 'veer',
    summary: "Read a member's current profile",
    alsoCalledBy: ['auth'],
    input: z.object({ uid: value.id }),
    output: z.object({ name: text.nullable(), phone: text.nullable(), facts: donorFacts }),
  }),
  findMembersByContact: internalCall({
    service: 'veer',
    summary: 'Find the members whose account or profile has one of these contacts',
    timeLimit: 'usual',
    input: z.object({ emails: z.array(text), phones: z.array(text) }),
    /** `email` is null unless it was asked for. */
    output: z.array(
      z.object({
        uid: value.id,
        name: text.nullable(),
        email: text.nullable(),
        phone: text.nullable(),
      }),
    ),
  }),
  getPublicCard: internalCall({
    service: 'veer',
    summary: 'Read what a member lets the public see',
    input: z.object({ uid: value.id }),
    output: details
      .pick({
        UserName: true,
        UserDOB: true,
        UserSex: true,
        UserAge: true,
        BloodGroup: true,
        UserProfile: true,
      })
      .extend({ bloodGroupVerified: z.boolean() }),
  }),
  addGeneratedProfiles: internalCall({
    service: 'veer',
    summary: 'Give demo accounts their complete profiles in bulk',
    timeLimit: 'usual',
    input: z.object({
      profiles: z.array(
        z.object({
          uid: value.id,
          name: text,
          bloodGroup: value.bloodGroup,
          birthDay: value.day,
          sex: value.sex,
          phone: text,
          pincode: text,
          city: text,
        }),
      ),
    }),
    output: value.nothing,
  }),
};
