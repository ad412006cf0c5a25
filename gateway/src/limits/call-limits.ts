import type { PublicCallName } from '@veersetu/contracts/calls';
import { DAY, HOUR, MINUTE } from '@veersetu/domain/time/durations';
import type { Limit } from '@veersetu/platform/limits/limit';

export type CallLimits = Partial<Record<PublicCallName, Limit>>;

const anHour = (max: number): Limit => ({ max, period: HOUR });
const aDay = (max: number): Limit => ({ max, period: DAY });

/**
 * A college's Wi-Fi or a mobile carrier puts hundreds of people behind one IP address, so these leave
 * room for 200 who all join in one hour and make mistakes.
 *
 * Login is limited in `auth`, which knows a member's own browser from a guesser's on the same
 * Wi-Fi. A mailed link cannot be guessed, and a request for blood must never wait on a neighbour.
 */
export const BY_NETWORK: CallLimits = {
  signUp: anHour(600),
  checkUsername: anHour(5000),
  requestSignInCode: anHour(600),
  signInWithCode: anHour(1000),
  requestPasswordReset: anHour(300),
  recoverUsername: anHour(300),
  applyForRapidPass: anHour(300),
  verifyDonor: anHour(1000),
  verifyOrganization: anHour(1000),
  contactTeam: anHour(20),
};

/**
 * What a member could repeat in order to mail someone, or to keep the services busy. Administrators
 * are exempt, since in an emergency they act for many.
 */
export const BY_MEMBER: CallLimits = {
  accept: anHour(60),
  acceptAsNewcomer: anHour(60),
  updateProfile: anHour(60),
  provePhone: anHour(30),
  addEmail: anHour(30),
  reportDonor: anHour(30),
  reportRequest: anHour(30),
  amendRequest: anHour(30),
  amendCamp: anHour(30),
  registerOrganization: aDay(20),
  registerCamp: aDay(20),
  reportIssue: aDay(20),
  exportMyData: anHour(10),
};

/**
 * For each call that has no row above. A live page asks 12 times a minute, and these let a member
 * ask 30 times a second, and each of 200 visitors behind one IP address once a second.
 */
export const BY_DEFAULT = {
  member: { max: 1800, period: MINUTE },
  network: { max: 12_000, period: MINUTE },
} as const;

// prettier-ignore
export const WITHOUT_DEFAULT: ReadonlySet<PublicCallName> = new Set([
  // Counting these would cost as much as answering them.
  'checkSession', 'checkAccess', 'checkAdministrator', 'echoAddress', 'getSite',
  // No neighbour may keep a member out of their account.
  'login', 'checkPasswordToken', 'setPassword',
  // These have limits of their own, by the day.
  'requestBlood', 'addNeed',
] as const);
