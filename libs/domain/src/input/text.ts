/** Reads what a person typed. Undefined means that it is not a value of this kind. */
export type Parser<T> = (typed: string) => T | undefined;

/** Zero-width joiners stay, because Indian scripts spell with them. */
const INVISIBLE = /[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2066-\u2069\uFEFF]/g;

/** The zeros of Arabic, Urdu and the Indian scripts. Each is followed by its other nine digits. */
const ZEROS = [
  0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xff10,
] as const;

/** One line: line breaks and control characters become spaces, so it is safe in a mail header. */
export const tidyLine = (typed: string): string =>
  typed
    .toWellFormed()
    .normalize('NFC')
    .replace(INVISIBLE, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

export const tidyParagraphs = (typed: string): string =>
  typed
    .split(/\r\n|\r|\n/)
    .map(tidyLine)
    .join('\n')
    .trim();

/** For codes and numbers: any script's digits become ASCII, and any dash a hyphen. */
export const tidyCode = (typed: string): string =>
  tidyLine(typed)
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/\p{Nd}/gu, (digit) => {
      const point = digit.codePointAt(0) ?? 0;
      const zero = ZEROS.find((candidate) => point >= candidate && point < candidate + 10);
      return zero === undefined ? digit : String(point - zero);
    });

/** A name reduced to its letters and digits, so that "St. John's" and "st johns" compare equal. */
export const comparable = (name: string): string =>
  name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');

export const parseChoice =
  <T extends string>(choices: readonly T[]): Parser<T> =>
  (typed) =>
    choices.find((choice) => comparable(choice) === comparable(typed));

export const parseWholeNumber: Parser<number> = (typed) => {
  const code = tidyCode(typed);
  return /^\d{1,9}(\.0+)?$/.test(code) ? Number(code) : undefined;
};

export const parseYesNo: Parser<boolean> = (typed) => {
  const word = tidyCode(typed).toLowerCase();
  if (['true', 'yes', 'on', '1'].includes(word)) return true;
  return ['false', 'no', 'off', '0'].includes(word) ? false : undefined;
};

export const parseDecimal: Parser<number> = (typed) => {
  const code = tidyCode(typed).replace(',', '.');
  return /^\d{1,9}(\.\d{1,2})?$/.test(code) ? Number(code) : undefined;
};
