import { z } from 'zod';
import { resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';
import { proof } from './privacy.js';

const mine = { service: 'auth', access: 'member' } as const;

/** The password, or a code to a present contact, is needed unless the sign-in is recent. */
const proofs = {
  contactCode: field.id.describe('The code that /v4/sign-in-codes sent to the new contact'),
  ...proof.shape,
};

export const contactCalls = {
  provePhone: resourceCall({
    ...mine,
    method: 'PUT',
    path: '/v4/me/phone',
    summary: 'Prove a mobile number, so that it signs in to my account',
    input: z.object({ phone: field.mobile, ...proofs }),
    output: value.nothing,
    problems: ['PROOF_NEEDED', 'FORBIDDEN', 'PHONE_TAKEN', 'TOO_FAST'],
  }),
  removePhone: resourceCall({
    ...mine,
    method: 'DELETE',
    path: '/v4/me/phone',
    summary: 'Stop my mobile number from signing in, and end the other sessions that it opened',
    input: value.nothing,
    output: value.nothing,
    problems: ['EMAIL_NEEDED'],
  }),
  addEmail: resourceCall({
    ...mine,
    method: 'POST',
    path: '/v4/me/email',
    summary: 'Add my first e-mail address, or join this account to the one that has it',
    input: z.object({
      email: field.email,
      ...proofs,
      join: field.yesNo
        .optional()
        .describe('Without it, an address that has an account answers EMAIL_TAKEN'),
      totp: field.id.optional().describe("The other account's second factor, if it has one"),
    }),
    /** After a join, this replaces the caller's session. */
    output: z.object({ session: z.object({ key: value.id, cookie: z.string() }).nullable() }),
    problems: [
      'PROOF_NEEDED',
      'FORBIDDEN',
      'HAS_EMAIL',
      'EMAIL_TAKEN',
      'OTHER_PERSON',
      'ACCOUNT_SUSPENDED',
      'TOO_FAST',
    ],
  }),
};
