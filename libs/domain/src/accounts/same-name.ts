import { comparable } from '../input/text.js';

const wordsOf = (name: string): string =>
  name
    .split(/[\s.,]+/)
    .map(comparable)
    .sort()
    .join('');

/** In any order of its words, and in any letter case. */
export const isSameName = (one: string, other: string): boolean =>
  wordsOf(one) === wordsOf(other) || comparable(one) === comparable(other);
