import type { BloodGroup } from '../blood/groups.js';
import { parseBloodGroup } from './blood-group.js';
import { parsePhone } from './phone.js';
import { comparable } from './text.js';

/** A word is found by its start, of this many characters. A longer one is cut on both sides. */
const START = { shortest: 2, longest: 10 };
const PHONE_END = 4;

const wordsIn = (text: string): string[] =>
  text
    .split(/[\s.,/-]+/)
    .map((word) => comparable(word).slice(0, START.longest))
    .filter((word) => word.length >= START.shortest);

const startsOf = (word: string): string[] =>
  Array.from({ length: word.length - START.shortest + 1 }, (_, more) =>
    word.slice(0, START.shortest + more),
  );

/** Everything by which a case or a contact can be found. */
export function searchableTerms(
  texts: readonly string[],
  bloodGroup: BloodGroup | null,
  phone: string,
): string[] {
  const ofPhone = phone ? [phone, phone.slice(-PHONE_END)] : [];
  return [
    ...new Set([
      ...texts.flatMap(wordsIn).flatMap(startsOf),
      ...(bloodGroup ? [bloodGroup] : []),
      ...ofPhone,
    ]),
  ];
}

/** The terms that a match must all have. A single letter is too short to search by. */
export function termsOfSearch(typed: string): string[] {
  const whole = parsePhone(typed) ?? parseBloodGroup(typed);
  if (whole) return [whole];
  return typed.split(/\s+/).flatMap((word) => parseBloodGroup(word) ?? wordsIn(word));
}
