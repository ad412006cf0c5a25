import { OLDEST_AGE } from '@veersetu/domain/accounts/person';
import { parseEmail } from '@veersetu/domain/input/account';
import { parseDay } from '@veersetu/domain/input/date';
import { parseMobile, parsePhone } from '@veersetu/domain/input/phone';
import { parsePincode } from '@veersetu/domain/input/pincode';
import type { Parser } from '@veersetu/domain/input/text';
import { ageOn, dayOf } from '@veersetu/domain/time/days';
import type common from '../features/common/locales/en.json';
import { i18n } from '../i18n/i18n';

type Check = (typed: string) => string | undefined;

export const reasonText = (reason: keyof typeof common.reasons): string =>
  i18n.t(`reasons.${reason}`);

/** The server's own parser, run early, so that a slip costs no round trip and no upload. */
export const checkWith =
  (parse: Parser<unknown>, reason: keyof typeof common.reasons): Check =>
  (typed) =>
    parse(typed) === undefined ? reasonText(reason) : undefined;

export const checkEmail = checkWith(parseEmail, 'email');
export const checkMobile = checkWith(parseMobile, 'mobile');
export const checkPhone = checkWith(parsePhone, 'phone');
export const checkPincode = checkWith(parsePincode, 'pincode');

export const checkPastDay: Check = (typed) => {
  const day = parseDay(typed);
  const today = dayOf(new Date());
  if (!day) return reasonText('date');
  if (day > today) return reasonText('inFuture');
  return ageOn(day, today) > OLDEST_AGE ? reasonText('tooLongAgo') : undefined;
};

export const checkFutureDay: Check = (typed) => {
  const day = parseDay(typed);
  if (!day) return reasonText('date');
  return day < dayOf(new Date()) ? reasonText('inPast') : undefined;
};
