import { z } from 'zod';
import { internalCall, resourceCall, SERVICE_NAMES, type ServiceName } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';

const mine = { service: 'auth', access: 'member' } as const;

const standing = z.object({
  /** Null until the member has agreed to the notice as it now reads. */
  consentedAt: value.time.nullable(),
  hasPassword: z.boolean(),

  /** Null for anyone but an administrator. While it is `needed`, they have a member's rights. */
  secondFactor: z.enum(['on', 'off', 'needed']).nullable(),
});

export const proof = z.object({
  userPass: field.anyText.optional(),
  code: field.id.optional().describe('In place of the password: a code from /v4/sign-in-codes'),
});
export type Proof = z.output<typeof proof>;

const device = z.object({
  id: value.id,
  name: z.string().nullable().describe('The browser and the system, where they are known'),
  signedInAt: value.time,
  current: z.boolean(),
});
export type DeviceView = z.output<typeof device>;

const totp = z.object({ totp: field.id });
const records = z.record(z.string(), z.unknown());

/** `certificate` is not here: it holds only PDFs, which follow from the donations. */
export const EXPORTING_SERVICES = ['auth', 'veer', 'request', 'partner', 'notify'] as const;

const exportOwn = internalCall({
  service: 'auth',
  summary: 'Read all that this service holds on a member',
  timeLimit: 'usual',
  input: z.object({ uid: value.id, email: z.string().nullable(), phone: z.string().nullable() }),
  output: records,
});

const resealOwn = internalCall({
  service: 'auth',
  summary: "Encrypt the next batch of this service's data under the newest key",
  timeLimit: 'bulk',
  input: z.object({ from: z.string().nullable() }),
  output: z.object({ resealed: value.count, unreadable: value.count, next: z.string().nullable() }),
});

const forEach = <Service extends ServiceName, Suffix extends string, Call extends object>(
  services: readonly Service[],
  suffix: Suffix,
  call: Call,
): Record<`${Service}${Suffix}`, Call> =>
  Object.fromEntries(
    services.map((service): [string, Call] => [service + suffix, { ...call, service }]),
  ) as Record<`${Service}${Suffix}`, Call>;

export const privacyCalls = {
  getMyPrivacy: resourceCall({
    ...mine,
    whileSuspended: true,
    method: 'GET',
    path: '/v4/me/privacy',
    summary: 'Say whether I have agreed to the privacy notice, and how my account is protected',
    input: value.nothing,
    output: standing,
  }),
  giveConsent: resourceCall({
    ...mine,
    method: 'PUT',
    path: '/v4/me/consent',
    summary: 'Record that I agree to the privacy notice. No other call waits for this',
    input: value.nothing,
    output: standing,
  }),
  exportMyData: resourceCall({
    ...mine,
    whileSuspended: true,
    service: 'gateway',
    method: 'GET',
    path: '/v4/me/export',
    summary: 'Read everything that is held on me, with my uploads in base64',
    input: value.nothing,
    output: z.looseObject({ exportedAt: value.time }),
  }),
  eraseMe: resourceCall({
    ...mine,
    whileSuspended: true,
    method: 'DELETE',
    path: '/v4/me',
    summary: 'Erase my account and all that is held on me, and cancel my open requests',
    input: proof,
    output: value.nothing,
    problems: ['FORBIDDEN', 'TOO_FAST', 'LAST_ADMINISTRATOR', 'LAST_OWNER'],
  }),
  listMyDevices: resourceCall({
    ...mine,
    method: 'GET',
    path: '/v4/me/devices',
    summary: 'List where I am signed in, newest first',
    input: z.object(field.paging),
    output: value.pageOf(device),
  }),
  signOutDevice: resourceCall({
    ...mine,
    method: 'DELETE',
    path: '/v4/me/devices/{id}',
    summary: 'End one of my sessions',
    input: z.object({ id: field.id }),
    output: value.nothing,
  }),
  signOutOtherDevices: resourceCall({
    ...mine,
    method: 'DELETE',
    path: '/v4/me/devices',
    summary: 'End all of my sessions but this one',
    input: value.nothing,
    output: value.nothing,
  }),
  beginSecondFactor: resourceCall({
    ...mine,
    method: 'POST',
    path: '/v4/me/second-factor',
    summary: "Make a secret for an administrator's authenticator app. It counts once confirmed",
    input: proof,
    output: z.object({ secret: z.string(), uri: z.string(), qrCode: z.string() }),
    problems: ['FORBIDDEN', 'TOO_FAST'],
  }),
  confirmSecondFactor: resourceCall({
    ...mine,
    method: 'PUT',
    path: '/v4/me/second-factor',
    summary: "Turn the second factor on with the app's first code, and end my other sessions",
    input: totp,
    output: value.nothing,
    problems: ['TOO_FAST'],
  }),
  removeSecondFactor: resourceCall({
    ...mine,
    method: 'DELETE',
    path: '/v4/me/second-factor',
    summary: 'Turn the second factor off',
    input: totp,
    output: value.nothing,
    problems: ['TOO_FAST'],
  }),

  resetSecondFactor: internalCall({
    service: 'auth',
    summary: 'Remove the second factor of an administrator who has lost it, and end their sessions',
    input: z.object({ userName: field.username }),
    output: z.object({ removed: z.boolean() }),
  }),
  ...forEach(EXPORTING_SERVICES, 'ExportMember', exportOwn),
  ...forEach(SERVICE_NAMES, 'Reseal', resealOwn),
};
