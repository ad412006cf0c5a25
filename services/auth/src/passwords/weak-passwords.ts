import type { Reason } from '@veersetu/contracts/reasons';
import { PASSWORD_LENGTH, USERNAME_LENGTH } from '@veersetu/domain/accounts/limits';
import { dictionary } from '@zxcvbn-ts/language-common';
import type { Account } from '../accounts/account.schema.js';

const LISTED = new Set(dictionary['passwords-common']);
const PRODUCT_WORDS = ['veer', 'setu', 'वीर', 'सेतु'];

/** What people add to a word when a site asks for more: `@123`, or a year. */
const USUAL_ENDING = /[^\p{L}\p{M}]{1,5}$/u;
/** The list leaves most repeats and runs out. */
const REPEAT = /^(.{1,4})\1+$/u;
const RUNS = '01234567890 09876543210 abcdefghijklmnopqrstuvwxyz zyxwvutsrqponmlkjihgfedcba';

const isCommon = (password: string): boolean =>
  [password, password.replace(USUAL_ENDING, '')].some(
    (text) => text !== '' && (LISTED.has(text) || REPEAT.test(text) || RUNS.includes(text)),
  );

type Owner = Pick<Account, 'login' | 'email'>;

/** Longest first, so that an address is found whole before its parts are. */
function wordsAbout({ login, email: present }: Owner): string[] {
  const email = present ?? '';
  const [mailbox = ''] = email.split('@');
  return [...PRODUCT_WORDS, login, email, mailbox, ...mailbox.split(/[^a-z]+/)]
    .filter((word) => word.length >= USERNAME_LENGTH.min)
    .sort((one, other) => other.length - one.length);
}

/** A password may hold its owner's name, as long as the rest would do as a password by itself. */
export function weaknessOf(typed: string, owner: Owner): Reason | undefined {
  const password = typed.normalize('NFKC').toLowerCase();
  if (isCommon(password)) return 'commonPassword';
  const rest = wordsAbout(owner).reduce((text, word) => text.replaceAll(word, ''), password);
  const isTooLittle = Array.from(rest).length < PASSWORD_LENGTH.min || isCommon(rest);
  return rest !== password && isTooLittle ? 'personalPassword' : undefined;
}
