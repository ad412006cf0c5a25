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

export const formatPhone = (phone: string): string => `+91 ${phone.slice(0, 5)} ${phone.slice(5)}`;
