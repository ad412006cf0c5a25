import { z } from 'zod';
import { internalCall, messageCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';

const session = { key: value.id.describe('The user id'), cookie: z.string() };

const dip = z
  .string()
  .optional()
  .catch(undefined)
  .describe("The client's public address in base64. It never grants or ends a session");

const totp = field.id.optional().describe('For an administrator with a second factor: its code');

const contact = {
  email: field.email.optional(),
  phone: field.mobile.optional().describe('In place of `email`'),
};

const whileSuspended = field.yesNo
  .optional()
  .describe('Give a suspended member a session that can only export and erase');

export const sessionCalls = {
  login: messageCall({
    service: 'auth',
    path: '/v1/login',
    access: 'anyone',
    summary: 'Sign in with a username and a password',
    input: z.object({
      userName: field.anyText,
      userPass: field.anyText,
      totp,
      dip,
      whileSuspended,
    }),
    outcomes: {
      ACCESS_GRANTED: { message: 'Access Granted', body: session },
      PROFILE_INCOMPLETE: { message: 'Login Successfully', body: session },
      WRONG_CREDENTIALS: { message: 'Wrong username or password.' },
      SUSPENDED: { message: 'This account is suspended.' },
      LIMITED_ACCESS: {
        message: 'This account is suspended, and can only export and erase.',
        body: session,
      },
    },
  }),
  requestSignInCode: resourceCall({
    service: 'auth',
    method: 'POST',
    path: '/v4/sign-in-codes',
    status: 202,
    access: 'anyone',
    summary: 'Send a short code by e-mail or SMS, whether or not that contact has an account',
    input: z.object({ ...contact, language: field.language.default('en') }),
    output: value.nothing,
    problems: ['TOO_FAST'],
  }),
  signInWithCode: resourceCall({
    service: 'auth',
    method: 'POST',
    path: '/v4/sessions',
    status: 201,
    access: 'anyone',
    summary: 'Sign in with a code, creating the account if the contact has none',
    input: z.object({
      ...contact,
      code: field.id,
      totp,
      whileSuspended,
      birthDay: field.day.optional().describe('Asked for when a number has long been idle'),
      name: field.name.optional().describe('Asked for instead when the account has no birth date'),
      notMine: field.yesNo
        .optional()
        .describe('Take an idle number from its account, and start an empty one'),
      /** Used only for a new account. */
      bloodGroup: field.bloodGroup.optional(),
      consent: field.consent,
    }),
    output: z.object({ ...session, isNew: z.boolean(), profileComplete: z.boolean() }),
    problems: ['FORBIDDEN', 'SMS_NOT_ENOUGH', 'TOO_FAST'],
  }),
  logout: resourceCall({
    whileSuspended: true,
    service: 'auth',
    method: 'POST',
    path: '/v4/logout',
    access: 'member',
    summary: 'End this session',
    input: value.nothing,
    output: value.nothing,
  }),
  checkAccess: messageCall({
    whileSuspended: true,
    service: 'gateway',
    path: '/v1/ac',
    access: 'member',
    summary: "Say the member's role",
    input: value.nothing,
    outcomes: { USER: { message: 'USER' }, ADMIN: { message: 'ADMIN' } },
  }),
  checkSession: messageCall({
    whileSuspended: true,
    service: 'gateway',
    path: '/v1/p-version',
    access: 'member',
    summary: 'Say whether the session still holds',
    input: z.object({ dip }),
    outcomes: { CONTINUE: { message: 'continue' } },
  }),
  checkAdministrator: messageCall({
    service: 'gateway',
    path: '/api/veer/acc',
    access: 'admin',
    summary: 'Say whether the member may open the decision screens',
    input: value.nothing,
    outcomes: { CONTINUE: { message: 'CONTINUE' } },
  }),

  identify: internalCall({
    service: 'auth',
    summary: 'Say who holds a credential, given its hash',
    input: z.object({ credentialId: value.id, userAgent: z.string().optional() }),
    output: z.object({
      actor: z
        .object({
          uid: value.id,
          role: value.role,
          credentialId: value.id,
          suspended: z.boolean().optional(),
          key: z.object({ partnerId: value.id, test: z.boolean(), quota: value.count }).optional(),
        })
        .nullable(),
    }),
  }),
  issueSignInCode: internalCall({
    service: 'auth',
    summary: 'Make a sign-in code, at the moment that it is sent. It has exactly one contact',
    input: z.object({ codeId: value.id }),
    output: z.object({
      code: z.string(),
      email: z.string().nullable(),
      phone: z.string().nullable(),
      language: value.language,
    }),
  }),
};
