import { parseBloodGroup } from '../input/blood-group.js';
import { findEmail, findMobile, isUnknown, readPincode } from './cells.js';
import { clueFor, wordsOfHeader, type Clue } from './clues.js';
import { saysNever } from './dates.js';
import type { Meaning, TableKind } from './table.js';

const VALUES_TRIED = 200;
/** Longer text is neither a header nor a value that tells anything, and costs time to search. */
const MAX_TEXT_LENGTH = 200;
/** The share of a column's values that must fit, with a hint in its header and with none. */
const ENOUGH = { withHint: 0.3, alone: 0.8 } as const;

export interface RawColumn {
  header: string;
  values: string[];
}

interface Guess {
  column: number;
  meaning: Meaning;
  score: number;
  isNamed: boolean;
}

const isNamedBy = (words: string, { says, hints, unless }: Clue): boolean =>
  !unless?.test(words) && [says, hints].some((pattern) => pattern?.test(words));

/** How much a row is like a header: the number of meanings that its cells name, or -1 if it holds data. */
export function headerScore(cells: string[], kind: TableKind): number {
  const short = cells.filter((cell) => cell && cell.length <= MAX_TEXT_LENGTH);
  const isData = (cell: string): unknown =>
    findEmail(cell) ?? findMobile(cell) ?? readPincode(cell) ?? parseBloodGroup(cell);
  if (short.some(isData)) return -1;
  const named = short
    .map(wordsOfHeader)
    .flatMap(
      (words) => kind.meanings.find((meaning) => isNamedBy(words, clueFor(meaning, kind))) ?? [],
    );
  return new Set(named).size;
}

/** From all over the column, since a list's first rows may be unlike the rest. */
function sampleOf(values: string[]): string[] {
  const filled = values.filter((value) => value && value.length <= MAX_TEXT_LENGTH);
  const step = Math.ceil(filled.length / VALUES_TRIED);
  return filled.filter((value, index) => index % step === 0 && !isUnknown(value));
}

function weigh(
  words: string,
  sample: string[],
  meaning: Meaning,
  clue: Clue,
): Pick<Guess, 'score' | 'isNamed'> | undefined {
  if (clue.unless?.test(words)) return undefined;
  const values = meaning === 'lastDonation' ? sample.filter((it) => !saysNever(it)) : sample;
  // People's names differ from row to row, and the names of their colleges do not.
  const variety = meaning === 'name' ? new Set(values).size / values.length : 1;
  const share = (fits: Clue['fits']): number =>
    values.length === 0 ? 0 : (values.filter(fits).length / values.length) * variety;
  const edge = (clue.prefers?.test(words) ? 0.3 : 0) - words.split(' ').length / 100;

  if (clue.says?.test(words)) return { score: 1 + 2 * share(clue.fits) + edge, isNamed: true };
  if (clue.hints?.test(words) && share(clue.fits) >= ENOUGH.withHint) {
    return { score: 0.5 + 2 * share(clue.fits) + edge, isNamed: true };
  }
  if (!clue.alone || share(clue.alone) < ENOUGH.alone) return undefined;
  // Any two words could be a name, so that guess yields to every header.
  return { score: meaning === 'name' ? 0.5 : 1.5 * share(clue.alone), isNamed: false };
}

/**
 * Each column's meaning, from its header's words and its values. The surest guesses are made first.
 * `given` has what the sender said of each column, which no guess overrules or duplicates.
 */
export function guessColumns(
  columns: RawColumn[],
  kind: TableKind,
  given: (Meaning | 'ignore' | undefined)[],
): (Meaning | null)[] {
  const open = kind.meanings.filter((meaning) => !given.includes(meaning));
  const guesses = columns.flatMap(({ header, values }, column): Guess[] => {
    if (given[column]) return [];
    const [words, sample] = [wordsOfHeader(header.slice(0, MAX_TEXT_LENGTH)), sampleOf(values)];
    return open.flatMap((meaning) => {
      const weight = weigh(words, sample, meaning, clueFor(meaning, kind));
      return weight ? { column, meaning, ...weight } : [];
    });
  });

  const meanings = columns.map((_, column) => given[column] ?? null);
  for (const { column, meaning, isNamed } of guesses.sort(
    (one, other) => other.score - one.score,
  )) {
    const mayRepeat = isNamed && clueFor(meaning, kind).repeats;
    if (mayRepeat || !meanings.includes(meaning)) meanings[column] ??= meaning;
  }
  return meanings.map((meaning) => (meaning === 'ignore' ? null : meaning));
}
