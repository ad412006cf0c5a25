import { PASSWORD_LENGTH } from '@veersetu/domain/accounts/limits';
import { SEXES } from '@veersetu/domain/accounts/person';
import { LANGUAGES } from '@veersetu/domain/languages/languages';
import { COMPONENTS, type Component } from '@veersetu/domain/blood/components';
import { BLOOD_GROUPS } from '@veersetu/domain/blood/groups';
import { MAX_BAG_NUMBER_LENGTH } from '@veersetu/domain/centres/limits';
import { parseEmail, parseUsername } from '@veersetu/domain/input/account';
import { parseBloodGroup, saysBombay } from '@veersetu/domain/input/blood-group';
import { parseComponent, parseGivenComponent } from '@veersetu/domain/input/component';
import { parseDay, parseTime } from '@veersetu/domain/input/date';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { parseMobile, parsePhone } from '@veersetu/domain/input/phone';
import { parsePincode } from '@veersetu/domain/input/pincode';
import {
  parseChoice,
  parseWholeNumber,
  parseYesNo,
  tidyLine,
  tidyParagraphs,
  type Parser,
} from '@veersetu/domain/input/text';
import { z } from 'zod';
import type { Reason } from './reasons.js';

/** A field that takes what a person typed and yields a clean value. Its errors are `Reason` keys. */
export type Field<T> = z.ZodType<T, string | number | boolean>;

const scalar = z.union([z.string(), z.number(), z.boolean()], {
  error: ({ input }): Reason => (input == null ? 'required' : 'notText'),
});

/** Normalizing a run of accents takes the square of its length, and no script has one this long. */
export const ENDLESS_MARKS = /[\p{M}\p{Cf}]{64}/u;

/** JSON rounds a number this large, such as some 16-digit registration numbers. */
const hasLostDigits = (typed: unknown): boolean =>
  typeof typed === 'number' && Math.abs(typed) > Number.MAX_SAFE_INTEGER;

export function field<T>(
  parse: Parser<T>,
  reason: Reason,
  description: string,
  params?: { min: number; max: number } | { choices: readonly string[] },
): Field<T> {
  return scalar
    .transform((typed, context) => {
      const text = String(typed);
      const isUnreadable = ENDLESS_MARKS.test(text) || hasLostDigits(typed);
      const isBlank = !isUnreadable && tidyLine(text) === '';
      const value = isBlank || isUnreadable ? undefined : parse(text);
      if (value !== undefined) return value;
      context.addIssue({ code: 'custom', message: isBlank ? 'required' : reason, params });
      return z.NEVER;
    })
    .describe(description);
}

const upTo =
  (max: number, tidy: (typed: string) => string): Parser<string> =>
  (typed) => {
    const tidied = tidy(typed);
    return tidied.length <= max ? tidied : undefined;
  };

export const line = (max: number): Field<string> =>
  field(upTo(max, tidyLine), 'tooLong', `One line of up to ${max} characters`);

export const paragraphs = (max: number): Field<string> =>
  field(upTo(max, tidyParagraphs), 'tooLong', `Text of up to ${max} characters`);

export const choice = <T extends string>(choices: readonly T[]): Field<T> =>
  field(parseChoice(choices), 'choice', `In any letter case, one of: ${choices.join(', ')}`, {
    choices,
  }).meta({
    examples: [...choices],
  });

export const wholeNumber = (min: number, max: number, reason: Reason = 'number'): Field<number> =>
  field(
    (typed) => {
      const number = parseWholeNumber(typed);
      return number !== undefined && number >= min && number <= max ? number : undefined;
    },
    reason,
    `A whole number from ${min} to ${max}`,
    { min, max },
  );

const MAX_ID_LENGTH = 512;
const MAX_PAGE = 100;
const DEFAULT_PAGE = 20;
const MAX_OFFSET = 1_000_000;

/** An id or a token. Its shape is not checked: one that is wrong is simply not found. */
export const id = line(MAX_ID_LENGTH).describe('An id or a token, as it was given out');
export const name = line(MAX_LENGTH.name);
export const city = line(MAX_LENGTH.place);
export const hospital = line(MAX_LENGTH.hospital);
export const yesNo = field(parseYesNo, 'yesNo', 'true or false');
export const consent = yesNo
  .optional()
  .describe(
    'The person has agreed to the privacy notice. It is recorded if this makes their account',
  );
export const username = field(parseUsername, 'username', 'English letters and digits');
export const email = field(parseEmail, 'email', 'An e-mail address');
export const mobile = field(parseMobile, 'mobile', 'An Indian mobile number, in any usual form');
export const phone = field(parsePhone, 'phone', 'An Indian mobile or landline number');
export const pincode = field(parsePincode, 'pincode', 'A 6-digit PIN code');
export const bloodGroup = field(parseBloodGroup, 'bloodGroup', 'A blood group, like A+ or O -ve', {
  choices: BLOOD_GROUPS,
});
export const day = field(parseDay, 'date', 'A date: ISO, or day first');
export const time = field(parseTime, 'time', 'An ISO time; without a zone, it is in India');
export const sex = choice(SEXES);
const COMPONENT_NAMES = [...COMPONENTS, 'PRBC', 'red cells', 'RDP', 'platelets', 'FFP'];
const componentField = (parse: Parser<Component>): Field<Component> =>
  field(parse, 'choice', `In any letter case, one of: ${COMPONENT_NAMES.join(', ')}`, {
    choices: COMPONENT_NAMES,
  }).meta({
    examples: [...COMPONENTS],
  });
export const component = componentField(parseComponent);
export const givenComponent = componentField(parseGivenComponent);
export const bagNumber = line(MAX_BAG_NUMBER_LENGTH).describe(
  "The centre's own number for the bag",
);
export const deferredUntil = field(
  (typed) => parseChoice(['permanent'])(typed) ?? parseDay(typed),
  'date',
  'The first day on which the donor may give again, or `permanent`. Only from their blood centre',
);
export const language = choice(LANGUAGES);

/** Taken exactly as typed, spaces included. */
export const newPassword = field(
  (typed) => {
    const { length } = Array.from(typed);
    return length >= PASSWORD_LENGTH.min && length <= PASSWORD_LENGTH.max ? typed : undefined;
  },
  'password',
  `${PASSWORD_LENGTH.min} to ${PASSWORD_LENGTH.max} characters`,
);
export const anyText = field((typed) => typed, 'invalid', 'Any text');

export const paging = {
  limit: wholeNumber(1, MAX_PAGE).default(DEFAULT_PAGE),
  offset: wholeNumber(0, MAX_OFFSET).default(0),
};
export interface Paging {
  limit: number;
  offset: number;
}

/** A group typed as "Oh+" is read as O, so a call that has the Bombay mark gets that set with it. */
export const withImpliedFields = (input: Record<string, unknown>): Record<string, unknown> =>
  typeof input.bloodGroup === 'string' && saysBombay(input.bloodGroup.slice(0, MAX_LENGTH.name))
    ? { ...input, bombay: true }
    : input;
