import anyAscii from 'any-ascii';
import { distance } from 'fastest-levenshtein';

/** A match must cover this share of what was typed, in which rare words weigh more. */
const LEAST_COVERED = 0.6;
/** "Bombay Hospital" is first the hospital of that name, and then any hospital in Bombay. */
const WORTH_OF_PLACE = 0.85;
const MOST_WORDS = 8;
const JOINERS = new Set(['of', 'and', 'the', 'for', 'hospital']);

/** The ways in which one Indian word comes to be spelled in Latin letters. */
const SOUNDS: [RegExp, string][] = [
  [/ee|y/g, 'i'],
  [/oo|ou/g, 'u'],
  [/w/g, 'v'],
  [/z/g, 'j'],
  [/ph/g, 'f'],
  [/ck|q|c(?![hei])/g, 'k'],
  [/x/g, 'ks'],
  [/m(?=[^aeioum])/g, 'n'],
  [/(?<=.)h/g, ''],
  [/(.)\1+/g, '$1'],
  [/(?<=.)a/g, ''],
];

/** Devanagari writes no vowel between two consonants where it means an "a". */
const UNWRITTEN_VOWEL = /(?<=[क-ह])(?=[क-ह])/g;

/** Sassoon and Sasun sound the same, and so do Laxmi and Lakshmi. */
export const soundOf = (word: string): string =>
  SOUNDS.reduce((sound, [spelling, plain]) => sound.replace(spelling, plain), word);

/** In Latin letters, whatever the script. Initials are joined, so that "G. B. Pant" is "GB Pant". */
export const wordsOf = (text: string): string[] =>
  anyAscii(text.replace(UNWRITTEN_VOWEL, 'a'))
    .toLowerCase()
    .replace(/['`]/g, '')
    .replace(/[^a-z0-9]+/g, ' ')
    .replace(/(?<=\b[a-z]) (?=[a-z]\b)/g, '')
    .split(' ')
    .filter(Boolean);

interface Spelling {
  word: string;
  sound: string;
}

/** The numbers of the entries that have a word. */
interface Term extends Spelling {
  inName: number[];
  inPlace: number[];
}

/** From 1 for the same word to 0 for another. */
function likeness(typed: Spelling, { word, sound }: Spelling): number {
  if (word === typed.word) return 1;
  const { length } = typed.sound;
  if (sound === typed.sound && length > 1) return 0.9;
  if (word.startsWith(typed.word)) return 0.85;
  if (length > 2 && sound.startsWith(typed.sound)) return 0.6;
  const slips = length >= 7 ? 2 : Number(length >= 4);
  const isNear = slips > 0 && Math.abs(sound.length - length) <= slips;
  const made = isNear ? distance(sound, typed.sound) : Infinity;
  return made <= slips ? 0.8 - 0.15 * made : 0;
}

/** Finds hospitals or towns by words that are unfinished, misspelled, in any order or in another script. */
export class NameIndex<Entry> {
  private readonly terms = new Map<string, Term>();
  /** AIIMS, KEM. */
  private readonly acronyms = new Map<string, number[]>();

  constructor(
    private readonly entries: readonly Entry[],
    describe: (entry: Entry) => { name: string; place: string },
  ) {
    entries.forEach((entry, number) => {
      const { name, place } = describe(entry);
      const words = wordsOf(name);
      for (const word of words) this.termOf(word).inName.push(number);
      for (const word of new Set(wordsOf(place))) this.termOf(word).inPlace.push(number);
      const acronym = words.flatMap((word) => (JOINERS.has(word) ? [] : word[0])).join('');
      if (acronym.length < 3) return;
      if (!this.acronyms.has(acronym)) this.acronyms.set(acronym, []);
      this.acronyms.get(acronym)?.push(number);
    });
  }

  /** In no order. A score of 1 means that every typed word is in the name, as typed. */
  search(typed: string): { entry: Entry; score: number }[] {
    const words = wordsOf(typed)
      .slice(0, MOST_WORDS)
      .map((word) => this.match(word));
    const total = words.reduce((sum, { weight }) => sum + weight, 0);
    const found: { entry: Entry; score: number }[] = [];
    this.entries.forEach((entry, number) => {
      let [covered, score] = [0, 0];
      for (const { weight, likenesses } of words) {
        const best = likenesses[number] ?? 0;
        if (best > 0) covered += weight;
        score += weight * best;
      }
      if (covered / total >= LEAST_COVERED) found.push({ entry, score: score / total });
    });
    return found;
  }

  private match(word: string): { weight: number; likenesses: Float32Array } {
    const typed = { word, sound: soundOf(word) };
    const likenesses = new Float32Array(this.entries.length);
    let matches = 0;
    const raise = (numbers: number[], worth: number): void => {
      for (const number of numbers) {
        if (!likenesses[number]) matches += 1;
        likenesses[number] = Math.max(likenesses[number] ?? 0, worth);
      }
    };
    for (const term of this.terms.values()) {
      const worth = likeness(typed, term);
      if (worth === 0) continue;
      raise(term.inName, worth);
      raise(term.inPlace, worth * WORTH_OF_PLACE);
    }
    raise(this.acronyms.get(word) ?? [], 0.92);
    return { weight: Math.log(1 + this.entries.length / Math.max(matches, 1)), likenesses };
  }

  private termOf(word: string): Term {
    const term = this.terms.get(word) ?? { word, sound: soundOf(word), inName: [], inPlace: [] };
    this.terms.set(word, term);
    return term;
  }
}
