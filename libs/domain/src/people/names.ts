import { comparable } from '../input/text.js';

export const SAMENESSES = ['same', 'different', 'unsure'] as const;
export type Sameness = (typeof SAMENESSES)[number];

const TITLES = new Set('mr mrs ms miss dr smt shri sri master baby श्री श्रीमती सुश्री डॉ'.split(' '));
/** A shorter word that differs in one letter is another name, like Anu and Abu. */
const SHORTEST_MISSPELLED = 4;

const allWords = (name: string): string[] =>
  name
    .split(/[\s.,]+/)
    .map(comparable)
    .filter(Boolean);
const wordsOf = (name: string): string[] => allWords(name).filter((word) => !TITLES.has(word));
const titleOf = (name: string): string | undefined =>
  allWords(name).find((word) => TITLES.has(word));
const isLatin = (name: string): boolean => /\p{Script=Latin}/u.test(name);

/** People write a name with or without a title, in any case, and with the surname first or last. */
export const nameKey = (name: string): string => wordsOf(name).sort().join('');

export function differByOneLetter(short: string, long: string): boolean {
  let at = 0;
  while (at < short.length && short[at] === long[at]) at += 1;
  return long.slice(at + 1) === short.slice(short.length === long.length ? at + 1 : at);
}

/** The same word, its initial, or a slip of one letter. */
function mayBeSameWord(one: string, other: string): boolean {
  const [short, long] = one.length <= other.length ? [one, other] : [other, one];
  if (short.length === 1) return long.startsWith(short);
  return short === long || (short.length >= SHORTEST_MISSPELLED && differByOneLetter(short, long));
}

function isWithin(words: string[], others: string[]): boolean {
  const left = [...others];
  return words
    .toSorted((one, other) => other.length - one.length)
    .every((word) => {
      const at = left.findIndex((other) => mayBeSameWord(word, other));
      return at >= 0 && left.splice(at, 1).length > 0;
    });
}

/** Unsure of a name that is missing, in another script, shortened or misspelled. */
export function compareNames(one: string | null, other: string | null): Sameness {
  if (!one || !other) return 'unsure';
  const [words, otherWords] = [wordsOf(one), wordsOf(other)];
  if (nameKey(one) === nameKey(other) || words.join('') === otherWords.join('')) {
    const [title, otherTitle] = [titleOf(one), titleOf(other)];
    // Mr and Mrs Rao.
    return title && otherTitle && title !== otherTitle ? 'unsure' : 'same';
  }
  const isAlike =
    isLatin(one) !== isLatin(other) || isWithin(words, otherWords) || isWithin(otherWords, words);
  return isAlike ? 'unsure' : 'different';
}

/** Without a title or an initial: "Dr K. Ramesh Babu" is Ramesh. */
export const firstNameOf = (name: string): string =>
  name.split(/[\s.,]+/).find((word) => word.length > 1 && !TITLES.has(comparable(word))) ??
  name.charAt(0);
