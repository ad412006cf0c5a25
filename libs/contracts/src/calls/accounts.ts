import { z } from 'zod';
import { internalCall, messageCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';
import { proof } from './privacy.js';

const account = z.object({
  uid: value.id,
  userName: z.string(),
  email: value.emailOrEmpty,
  phone: z.string().nullable().describe('The mobile number that signs in to this account'),
  /** An address that the member asked to move to and has not yet confirmed. */
  pendingEmail: z.string().nullable(),
  role: value.role,
  language: value.language,
  suspended: z.boolean(),
});
export type AccountView = z.output<typeof account>;

/** Anything but a valid token is answered 401, not as a bad field. */
const passwordToken = z.string().catch('').describe('The token of a /reset/{token} link');

const INVALID_USERNAME = { message: 'Invaild Username' } as const;
const USERNAME_TAKEN = { message: 'Username already used.' } as const;

/** For other services. Both contacts are proved ones, and an account may lack either. */
const fullAccount = account.extend({
  email: z.string().nullable(),
  bloodGroup: value.bloodGroup.nullable(),
});

export const accountCalls = {
  signUp: messageCall({
    service: 'auth',
    path: '/api/veer/new',
    access: 'anyone',
    summary: 'Create an account, and mail its username and a link to set the password',
    input: z.object({
      userName: field.username,
      bloodGroup: field.bloodGroup,
      email: field.email,
      language: field.language.default('en'),
      consent: field.consent,
    }),
    outcomes: {
      CREATED: {
        message: 'Profile is created.',
        body: { newVeer: z.object({ veerEmail: z.string() }) },
      },
      USERNAME_TAKEN,
      EMAIL_TAKEN: { message: 'Email already registered!' },
      INVALID_USERNAME,
    },
    badField: { userName: 'INVALID_USERNAME' },
  }),
  checkUsername: messageCall({
    service: 'auth',
    path: '/api/veer/check',
    access: 'anyone',
    summary: 'Say whether a username is free',
    input: z.object({ userName: field.username }),
    outcomes: { USERNAME_FREE: { message: 'Username is free.' }, USERNAME_TAKEN, INVALID_USERNAME },
    badField: { userName: 'INVALID_USERNAME' },
  }),
  requestPasswordReset: messageCall({
    service: 'auth',
    path: '/api/passwd-reset',
    access: 'anyone',
    summary: 'Mail a link to set a new password. The reply is the same for an unknown username',
    input: z.object({ userName: field.name }),
    outcomes: { SENT: { message: 'Link sent successfully.' } },
  }),
  recoverUsername: messageCall({
    service: 'auth',
    path: '/api/forget-username',
    access: 'anyone',
    summary: 'Mail the username. The reply is the same for an unknown address',
    input: z.object({ userEmail: field.email }),
    outcomes: { SENT: { message: 'Mail sent successfully.' } },
  }),
  checkPasswordToken: messageCall({
    service: 'auth',
    path: '/v1/pcc',
    access: 'anyone',
    summary: 'Say whether a set-password token is still valid, without using it up',
    input: z.object({ cookie: passwordToken }),
    outcomes: {
      VALID: { message: 'PCVL', body: { userName: z.string(), hasPassword: z.boolean() } },
    },
    problems: ['LINK_EXPIRED'],
  }),
  setPassword: messageCall({
    service: 'auth',
    path: '/v1/passwd-update',
    access: 'anyone',
    summary: "Set the password with a mailed token, and end all of the member's sessions",
    input: z.object({
      cookie: passwordToken,
      userPass: field.newPassword,
      crfUserPass: field.anyText,
      strict: field.yesNo.optional().describe('Refuse a password that is easy to guess'),
    }),
    outcomes: { CHANGED: { message: 'Credential successfully changed.' } },
    problems: ['LINK_EXPIRED'],
  }),
  changePassword: resourceCall({
    service: 'auth',
    method: 'PUT',
    path: '/v4/me/password',
    access: 'member',
    summary: 'Change my password, given the present one, and end my other sessions',
    input: z.object({ userPass: field.anyText, newPass: field.newPassword }),
    output: value.nothing,
    problems: ['FORBIDDEN', 'TOO_FAST'],
  }),
  confirmEmail: resourceCall({
    service: 'auth',
    method: 'POST',
    path: '/v4/email-confirmations',
    access: 'anyone',
    summary: 'Move an account to the new address to which this token was mailed',
    input: z.object({ token: field.id }),
    output: z.object({ email: z.string() }),
    problems: ['LINK_EXPIRED', 'EMAIL_TAKEN'],
  }),
  cancelEmailChange: resourceCall({
    service: 'auth',
    method: 'DELETE',
    path: '/v4/me/pending-email',
    access: 'member',
    summary: 'Keep my e-mail address, and end the link that was mailed to a new one',
    input: value.nothing,
    output: value.nothing,
  }),
  getMyAccount: resourceCall({
    whileSuspended: true,
    service: 'auth',
    method: 'GET',
    path: '/v4/me',
    access: 'member',
    summary: 'Read my account',
    input: value.nothing,
    output: account,
  }),
  setLanguage: resourceCall({
    whileSuspended: true,
    service: 'auth',
    method: 'PUT',
    path: '/v4/me/language',
    access: 'member',
    summary: 'Choose the language of my screens and mails',
    input: z.object({ language: field.language }),
    output: account,
  }),

  getAccount: internalCall({
    service: 'auth',
    summary: 'Read an account, with the blood group given at sign-up',
    input: z.object({ uid: value.id }),
    output: fullAccount,
  }),
  getAccounts: internalCall({
    service: 'auth',
    summary: 'Read several accounts, leaving out those that do not exist',
    input: z.object({ uids: z.array(value.id) }),
    output: z.array(fullAccount),
  }),
  findAccountsByEmail: internalCall({
    service: 'auth',
    summary: 'Find the members who have these addresses',
    timeLimit: 'usual',
    input: z.object({ emails: z.array(z.string()) }),
    output: z.array(z.object({ uid: value.id, email: z.string() })),
  }),
  findAccountsByPhone: internalCall({
    service: 'auth',
    summary: 'Find the members who have proved these mobile numbers',
    timeLimit: 'usual',
    input: z.object({ phones: z.array(z.string()) }),
    output: z.array(z.object({ uid: value.id, phone: z.string() })),
  }),
  listAdministrators: internalCall({
    service: 'auth',
    summary: "List the administrators' ids",
    input: value.nothing,
    output: z.array(value.id),
  }),
  requestEmailChange: internalCall({
    service: 'auth',
    summary: 'Ask for a new address to be confirmed, or cancel that by giving the current one',
    input: z.object({
      uid: value.id,
      email: z.string(),
      strict: z.boolean().optional(),
      ...proof.shape,
    }),
    output: z.object({ pending: z.boolean() }),
  }),
  getFormerAddress: internalCall({
    service: 'auth',
    summary: 'Read the address that an account has just left, so that it can be told',
    input: z.object({ formerId: value.id }),
    output: z.object({ email: z.string() }),
  }),
  issueAccountToken: internalCall({
    service: 'auth',
    summary: 'Make the token of a one-time link, at the moment that it is mailed',
    input: z.object({ uid: value.id, purpose: z.enum(['welcome', 'reset', 'email']) }),
    output: z.object({ token: z.string(), sendTo: z.string() }),
  }),
  addAdministrator: internalCall({
    service: 'auth',
    summary: 'Create an administrator, or promote the member with this very name and address',
    input: z.object({ userName: field.username, email: field.email }),
    output: z.object({ uid: value.id, promoted: z.boolean() }),
  }),
  addGeneratedAccounts: internalCall({
    service: 'auth',
    summary: 'Create demo accounts in bulk, with no mail. Existing usernames are left as they are',
    timeLimit: 'usual',
    input: z.object({
      accounts: z.array(
        z.object({
          userName: field.username,
          email: field.email,
          bloodGroup: value.bloodGroup,
          role: value.role.default('USER'),
          password: z.string().optional(),
        }),
      ),
    }),
    /** In the order of the input. */
    output: z.object({ uids: z.array(value.id) }),
  }),
};
