import { z } from 'zod';
import * as value from '../values.js';

const member = z.object({ uid: value.id });

export const authEvents = {
  'account.created': member.extend({ by: z.enum(['signUp', 'code', 'operator', 'invitation']) }),
  /** A consumer reads the account to learn which way, so the order of these does not matter. */
  'account.suspension-changed': member,
  'account.password-reset-requested': member,
  'account.password-changed': member,
  'account.username-requested': member,
  'account.email-change-requested': member,
  'account.email-changed': member.extend({ formerId: value.id }),
  'account.second-factor-changed': member.extend({ on: z.boolean() }),
  /** `lostMark` is the fingerprint of a number that is no longer the member's. */
  'account.phone-changed': member.extend({ hadOne: z.boolean(), lostMark: z.string().nullable() }),
  /** To an account that had only a number. */
  'account.email-added': member,
  /** One person had two accounts. What `from` held passes to `into`, and `from` is erased. */
  'account.joined': z.object({ from: value.id, into: value.id }),
  /** The marks are the fingerprints of the proved contacts, and find what was sent in without a session. */
  'account.erased': member.extend({
    mark: z.string().nullable(),
    phoneMark: z.string().nullable().default(null),
  }),
  'sign-in-code.requested': z.object({
    codeId: value.id,
    via: z.enum(['email', 'sms']).default('email'),
  }),
};
