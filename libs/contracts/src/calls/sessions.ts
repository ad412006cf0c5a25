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

export const sessionCalls = {
  login: messageCall({
    service: 'auth',
    path: '/v1/login',
    access: 'anyone',
    summary: 'Sign in with a username and a password',
    input: z.object({ userName: field.anyText, userPass: field.anyText, totp, dip }),
    outcomes: {
      ACCESS_GRANTED: { message: 'Access Granted', body: session },
      PROFILE_INCOMPLETE: { message: 'Login Successfully', body: session },
      WRONG_CREDENTIALS: { message: 'Wrong username or password.' },
      SUSPENDED: { message: 'This account is suspended.' },
    },
  }),
  requestSignInCode: resourceCall({
    service: 'auth',
    method: 'POST',
    path: '/v4/sign-in-codes',
    status: 202,
    access: 'anyone',
    summary: 'Mail a short code that signs in, whether or not the address has an account',
    input: z.object({ email: field.email, language: field.language.default('en') }),
    output: value.nothing,
    problems: ['TOO_FAST'],
  }),
  signInWithCode: resourceCall({
    service: 'auth',
    method: 'POST',
    path: '/v4/sessions',
    status: 201,
    access: 'anyone',
    summary: 'Sign in with a mailed code, creating the account if the address has none',
    input: z.object({
      email: field.email,
      code: field.id,
      totp,
      /** Used only for a new account. */
      bloodGroup: field.bloodGroup.optional(),
    }),
    output: z.object({ ...session, isNew: z.boolean(), profileComplete: z.boolean() }),
    problems: ['FORBIDDEN'],
  }),
  logout: resourceCall({
    service: 'auth',
    method: 'POST',
    path: '/v4/logout',
    access: 'member',
    summary: 'End this session',
    input: value.nothing,
    output: value.nothing,
  }),
  checkAccess: messageCall({
    service: 'gateway',
    path: '/v1/ac',
    access: 'member',
    summary: "Say the member's role",
    input: value.nothing,
    outcomes: { USER: { message: 'USER' }, ADMIN: { message: 'ADMIN' } },
  }),
  checkSession: messageCall({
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
          key: z.object({ partnerId: value.id, test: z.boolean(), quota: value.count }).optional(),
        })
        .nullable(),
    }),
  }),
  issueSignInCode: internalCall({
    service: 'auth',
    summary: 'Make a sign-in code, at the moment that it is mailed',
    input: z.object({ codeId: value.id }),
    output: z.object({ code: z.string(), email: z.string(), language: value.language }),
  }),
};
