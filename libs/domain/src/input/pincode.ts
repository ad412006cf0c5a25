import { tidyCode, type Parser } from './text.js';

export const parsePincode: Parser<string> = (typed) => {
  const digits = tidyCode(typed).replace(/[ -]/g, '');
  return /^[1-9]\d{5}$/.test(digits) ? digits : undefined;
};
