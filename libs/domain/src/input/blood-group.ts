import type { BloodGroup } from '../blood/groups.js';
import { tidyCode, type Parser } from './text.js';

const GROUP =
  /^(A[12]?B?|B|OH?|0)(?:RH)?D?(?:(\+(?:I?VE)?|[+-]?POS(?:[IE]?TIVE)?)|-(?:I?VE)?|-?NEG(?:[AE]TIVE)?)$/;
const BOMBAY = /BOMBAY(BLOOD)?(GROUP|PHENOTYPE)?/;

const HINDI: [RegExp, string][] = [
  [/[पध][ॉाोन]\S*/, 'POS'],
  [/(न[ेि]|ऋण)\S*/, 'NEG'],
  [/बी/, 'B'],
  [/ए/, 'A'],
  [/ओ/, 'O'],
];

function codeOf(typed: string): string {
  const latin = HINDI.reduce((text, [word, code]) => text.replace(word, code), tidyCode(typed));
  const code = latin.toUpperCase().replace(/[ ().]/g, '');
  return BOMBAY.test(code) ? code.replace(BOMBAY, '').replace(/^(OH?)?/, 'OH') : code;
}

/** Subgroups count as their group: A1 and A2 are A, A1B and A2B are AB, and Oh is O. See `saysBombay`. */
export const parseBloodGroup: Parser<BloodGroup> = (typed) => {
  const [, abo, positive] = GROUP.exec(codeOf(typed)) ?? [];
  return abo
    ? (`${abo.replace(/[12H]/, '').replace('0', 'O')}${positive ? '+' : '-'}` as BloodGroup)
    : undefined;
};

/** Whoever reads a group must ask this too, since O's red cells can kill an Oh patient. */
export const saysBombay = (typed: string): boolean => codeOf(typed).startsWith('OH');
