import { tidyCode, type Parser } from './text.js';

/** Every Indian number has ten digits after the country code or the trunk zero. */
const INDIAN_NUMBER = /^(?:(?:\+|00|0)?91)?0?([1-9]\d{9})$/;

/** A mobile or a landline with its STD code, as its ten national digits. */
export const parsePhone: Parser<string> = (typed) =>
  INDIAN_NUMBER.exec(tidyCode(typed).replace(/[ ().-]/g, ''))?.[1];

export const parseMobile: Parser<string> = (typed) => {
  const phone = parsePhone(typed);
  return phone && /^[6-9]/.test(phone) ? phone : undefined;
};

/** The cities with a two-digit STD code. Ahmedabad's and Bengaluru's are told from mobiles by the next digit. */
const METRO_LANDLINE = /^(11|20|22|33|40|44|(?:79|80)(?=[2-4]))(\d{4})(\d{4})$/;

/** Other STD codes have three digits or four, so such a landline is left whole rather than misgrouped. */
export function formatPhone(phone: string): string {
  if (METRO_LANDLINE.test(phone)) return phone.replace(METRO_LANDLINE, '+91 $1 $2 $3');
  return `+91 ${parseMobile(phone) ? phone.replace(/^\d{5}/, '$& ') : phone}`;
}

/** Enough of a phone for a desk to tell namesakes apart. */
export const phoneEndOf = (phone: string | null): string | null => (phone ? phone.slice(-4) : null);
