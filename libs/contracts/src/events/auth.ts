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
  'sign-in-code.requested': z.object({ codeId: value.id }),
};
