import { PASSWORD_LENGTH, USERNAME_LENGTH } from '@veersetu/domain/accounts/limits';
import { INTERVAL_DAYS, MAX_CIRCLE_UNITS } from '@veersetu/domain/circles/limits';
import { MAX_UNITS, NEEDED_BY } from '@veersetu/domain/requests/limits';
import { DAY } from '@veersetu/domain/time/durations';

/** Why a field was refused. The keys are stable and translatable; the texts are for API users. */
export const REASONS = {
  required: 'This is required.',
  notText: 'This must be plain text or a number.',
  invalid: 'This is not a valid value.',
  tooLong: 'This is too long.',
  choice: 'This is not one of the allowed choices.',
  yesNo: 'This must be true or false.',
  number: 'This must be a whole number within the allowed range.',
  username: `Use ${USERNAME_LENGTH.min} to ${USERNAME_LENGTH.max} English letters and digits, with no spaces or symbols.`,
  password: `Use ${PASSWORD_LENGTH.min} to ${PASSWORD_LENGTH.max} characters.`,
  passwordsDiffer: 'Both passwords are different!',
  commonPassword: 'This password is among the first that guessers try. Use a few unrelated words.',
  personalPassword:
    "This password is too close to your username, your address or this site's name.",
  noPassword: 'This account has no password yet. Set one with a mailed link.',
  email: 'Enter an e-mail address, like name@example.com.',
  emailTaken: 'Another account uses this e-mail address.',
  mobile: 'Enter a 10-digit Indian mobile number, like 98765 43210.',
  phone: 'Enter a 10-digit mobile number, or a landline with its STD code.',
  phoneOrEmail: 'Give a phone number or an e-mail address.',
  pincode: 'Enter a 6-digit PIN code, like 560001.',
  bloodGroup: 'Enter a blood group, like A+ or O-.',
  date: 'Enter a real date with a 4-digit year, like 1990-03-05 or 05/03/1990.',
  time: 'Enter an ISO date and time, like 2027-01-31T18:30:00+05:30.',
  inFuture: 'This cannot be in the future.',
  inPast: 'This cannot be in the past.',
  notAfterToday: 'Choose a day after today.',
  tooLongAgo: 'This is too long ago. Check the year.',
  tooFarAhead: `This cannot be more than ${NEEDED_BY.max / DAY} days ahead.`,
  beforeBirth: 'This is before the date of birth.',
  beforePledge: 'This is before the donor pledged.',
  afterRequestExpires: 'The request will have expired by then.',
  units: `Ask for 1 to ${MAX_UNITS} units.`,
  unitsBelowGiven: 'More units than this have already been given.',
  noChannel: 'Keep one way on. To stop all alerts, turn them off under your choices.',
  noSmsProvider: 'This site does not send SMS.',
  noWhatsApp: 'This site does not send WhatsApp messages.',
  whatsAppNeedsNumber: 'Confirm your mobile number in your profile first.',
  mapping: 'Send a JSON object with the values that the API reference lists.',
  bombayIsO: 'Bombay blood tests as group O. Choose O+ or O-, or remove this mark.',
  sameComponent: 'This patient already has a request for this. Add units to that one instead.',
  circleComponent: 'A care circle gives red cells. Add a need for anything else.',
  circleUnits: `A care circle's transfusion takes 1 to ${MAX_CIRCLE_UNITS} units.`,
  interval: `Enter a number of days from ${INTERVAL_DAYS.min} to ${INTERVAL_DAYS.max}.`,
  transfusionDay: `Choose a day from tomorrow to ${INTERVAL_DAYS.max} days ahead. For today, send a request.`,
  relative: "A blood relative's blood can harm the patient, so they cannot join.",
  wrongPassword: 'This is not your password.',
  totpNeeded: 'Enter the code from your authenticator app.',
  totp: 'This code is wrong or already used. Wait for the next one.',
  signInCode: 'This code is wrong or has expired.',
  noSmsCodes: 'Codes cannot be sent by SMS just now. Use an e-mail address.',
  birthDayNeeded: 'This number has not signed in for a long time. Enter your date of birth.',
  nameNeeded: 'This number has not signed in for a long time. Enter your full name.',
  emailNeeded: 'This number has not signed in for a long time. Sign in by e-mail.',
  notOnRecord: 'This is not what the account has.',
  webAddress: 'Enter an https:// address, with no username or password in it.',
  privateHost: 'This address leads to a private network.',
  unknownHost: 'No server has this name.',
  document: 'Upload a JPEG, PNG or PDF file.',
  photo: 'Upload a JPEG picture.',
  damagedFile: 'This file is damaged or incomplete.',
  tooManyPixels: 'This picture has too many pixels. Send a smaller one.',
} as const;

export type Reason = keyof typeof REASONS;
export type FieldReasons = Record<string, Reason>;

export const isReason = (text: string): text is Reason => Object.hasOwn(REASONS, text);
