import type { Sex } from '../accounts/person.js';
import type { Gift } from '../blood/components.js';
import { parseEmail } from '../input/account.js';
import { parseMobile, parsePhone } from '../input/phone.js';
import { parsePincode } from '../input/pincode.js';
import { comparable, tidyCode, type Parser } from '../input/text.js';
import { differByOneLetter } from '../people/names.js';

const UNKNOWN =
  /^(na|nil+|null|none|nan|unknown|(i)?(do)?(not|nt)(know|known|sure|available|applicable|tested|checked)|noidea|पतानहीं)?$/;

/** A cell that says nothing: empty, a dash, "N/A" or "don't know". A lone sign is an Rh factor. */
export const isUnknown = (text: string): boolean =>
  UNKNOWN.test(comparable(text)) && !/[+@✓✔✗✘]/.test(text);

export const within =
  (length: number): Parser<string> =>
  (text) =>
    text.length <= length ? text : undefined;

/** A spreadsheet may have taken the digits for an amount. With too few digits left, they are lost. */
export const asDigits = (text: string): string =>
  /^\d\.\d{9,}e\+?\d+$/i.test(text)
    ? String(Number(text))
    : text.replace(/[.,]0{1,2}$/, '').replace(/[,']/g, '');

const MOBILE_IN_TEXT = /(?<!\d)(?:\+?91[ -]?|0)?[6-9](?:[ -]?\d){9}(?!\d)/;

/** Registers hold two numbers in a cell, or "(father)" after one. The first mobile counts. */
export const findMobile: Parser<string> = (text) =>
  parseMobile(asDigits(text)) ?? parseMobile(MOBILE_IN_TEXT.exec(tidyCode(text))?.[0] ?? '');

export const findPhone: Parser<string> = (text) =>
  findMobile(text) ?? [asDigits(text), ...text.split(/[/,;]/)].map(parsePhone).find(Boolean);

/** The first of several, and without the spaces that a phone's keyboard puts after a full stop. */
export const findEmail: Parser<string> = (text) =>
  text
    .replace(/ ?@ ?/g, '@')
    .replace(/ ?\. ?(?![^ @]*@)/g, '.')
    .split(/[,;/<>]|mailto:|(?<=@\S+) /i)
    .map((part) => parseEmail(part.replace(/\.$/, '')))
    .find(Boolean);

const PROVIDERS = ['gmail', 'yahoo', 'hotmail', 'outlook', 'rediffmail'];
const REAL_LOOKALIKES = ['mail', 'email', 'ymail'];
const letters = (word: string): string => Array.from(word).sort().join('');

/** Well formed, but a slip of the finger away from a well-known domain, so it is a stranger's or nobody's. */
export function isDoubtfulEmail(email: string): boolean {
  const [provider = '', ...rest] = email.slice(email.indexOf('@') + 1).split('.');
  const ending = rest.join('.');
  if (/^(com[a-z]|con|cmo|ocm|vom|xom|cpm|cim)$/.test(ending)) return true;
  if (PROVIDERS.includes(provider)) return provider === 'gmail' && ending !== 'com';
  const isAlike = (known: string): boolean =>
    letters(known) === letters(provider) ||
    (known.length <= provider.length
      ? differByOneLetter(known, provider)
      : differByOneLetter(provider, known));
  return !REAL_LOOKALIKES.includes(provider) && PROVIDERS.some(isAlike);
}

export const readPincode: Parser<string> = (text) =>
  parsePincode(asDigits(text)) ?? parsePincode(text.replaceAll('.', ''));

/** The last one, since a plot's number comes before it. A phone number's digits are none. */
export const findPincode: Parser<string> = (address) =>
  parsePincode(
    tidyCode(address)
      .match(/(?<!\d|\d{3}[ -])[1-9]\d\d ?\d{3}(?![ -]?\d)/g)
      ?.at(-1) ?? '',
  );

const SEX_WORDS: [Sex, RegExp][] = [
  ['Female', /^(f|female|woman|girl|महिला|स्त्री)$/],
  ['Male', /^(m|male|man|boy|पुरुष)$/],
  ['Other', /^(o|others?|t|tg|transgender|अन्य)$/],
];

/** Also from "24/M". */
export const findSex: Parser<Sex> = (text) => {
  const word = comparable(text.replace(/\d+ ?(y(ea)?rs?|y\b)?/i, ''));
  return SEX_WORDS.find(([, words]) => words.test(word))?.[0];
};

export const findAge: Parser<number> = (text) => {
  const age = Number(/^\D*(\d\d?)(\.\d+)?\D*$/.exec(tidyCode(text))?.[1]);
  return age > 0 ? age : undefined;
};

const GIFT_WORDS: [Gift, RegExp][] = [
  ['doubleRedCells', /doubler|^drc$/],
  ['platelets', /platelet|^sdp$/],
  ['plasma', /plasma/],
  // Blood centres also head a column "type of donation" to say for whom it was.
  ['wholeBlood', /whole|^(wb|blood|prbc|voluntary|replacement)$/],
];

export const findGift: Parser<Gift> = (text) =>
  GIFT_WORDS.find(([, words]) => words.test(comparable(text)))?.[0];

const GAVE = /^(y|yes|true|1|on|(blood )?donated|done|bled|gave|✓|✔|हाँ|हां)[.!]?$/i;
const SAYS_NO =
  /^(n|no|false|✗|✘)\.?$|defer|reject|unfit|absent|ineligible|no.?show|low (hb|h[ae]+moglobin)|under.?weight|\b(not|didn.?t) (donat|fit|eligible|done|bled|give|come|accept)|नहीं/i;

/** Words like "deferred" or "no", in whichever column. */
export const saysNo = (text: string): boolean => SAYS_NO.test(text);

/** Whether someone gave. "Accepted" may be said before the needle, so it is for the organizer to say. */
export const parseGave: Parser<boolean> = (text) =>
  GAVE.test(text) || (saysNo(text) || /^(0|off)$/i.test(text) ? false : undefined);

export const parseOffered: Parser<boolean> = (text) => /^available$/i.test(text) || parseGave(text);
