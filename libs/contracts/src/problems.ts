import { DESK_DAYS } from '@veersetu/domain/camps/camps';
import { CIRCLE_SIZE, CIRCLES_A_CARER } from '@veersetu/domain/circles/limits';
import { GAP_BETWEEN_REQUESTS, MAX_ADDED_NEEDS_A_DAY } from '@veersetu/domain/requests/limits';
import type { ColumnLayout } from '@veersetu/domain/spreadsheets/table';
import { HOUR } from '@veersetu/domain/time/durations';
import type { FieldReasons } from './reasons.js';
import type { TableFault } from './table-faults.js';

/** Every refusal that has an HTTP error status, by its stable code. */
export const PROBLEMS = {
  MALFORMED: { status: 400, message: 'The request could not be read.' },
  INVALID_INPUT: { status: 400, message: 'Some fields are not valid.' },
  UNREADABLE_TABLE: { status: 400, message: 'This file cannot be read as a table.' },
  UNAUTHENTICATED: { status: 401, message: 'Your session has ended. Please sign in.' },
  LINK_EXPIRED: { status: 401, message: 'This link has expired or has already been used.' },
  UNKNOWN_CALLER: { status: 401, message: 'Services answer only the gateway and each other.' },
  FORBIDDEN: { status: 403, message: 'You do not have the right to do this.' },
  OWN_DONATION: { status: 403, message: 'Nobody can confirm their own donation.' },
  OWN_APPLICATION: { status: 403, message: 'Another administrator must decide on your own case.' },
  OWN_ACCOUNT: { status: 403, message: 'Another administrator must do this for your account.' },
  ACCOUNT_SUSPENDED: { status: 403, message: 'This account is suspended.' },
  SMS_NOT_ENOUGH: {
    status: 403,
    message: "An administrator or an organization's owner signs in with a password or by e-mail.",
  },
  PROOF_NEEDED: {
    status: 403,
    message: 'Give your password, or a code sent to your present contact.',
  },

  CENTRE_DEFERRAL: {
    status: 403,
    message: 'Only the blood centre that recorded this, or an administrator, can lift it.',
  },
  OWN_DEFERRAL: { status: 403, message: 'Nobody can lift their own deferral.' },
  NOT_FOUND: { status: 404, message: 'Nothing was found at this address.' },
  EMAIL_TAKEN: { status: 409, message: 'Another account uses this e-mail address.' },
  PHONE_TAKEN: { status: 409, message: 'Another account signs in with this mobile number.' },
  EMAIL_NEEDED: { status: 409, message: 'Add an e-mail address to your account first.' },
  HAS_EMAIL: {
    status: 409,
    message: 'This account has an e-mail address. Change it in the profile.',
  },
  OTHER_PERSON: {
    status: 409,
    message: 'These accounts are in different names, and cannot be joined.',
  },
  LAST_ADMINISTRATOR: { status: 409, message: 'Make someone else an administrator first.' },
  LAST_OWNER: { status: 409, message: 'Make someone else an owner of the organization first.' },
  OWNER_NEEDS_EMAIL: { status: 409, message: 'An owner needs an e-mail address on their account.' },
  USERNAME_TAKEN: { status: 409, message: 'Another account has this username.' },
  GROUP_VERIFIED: { status: 409, message: 'A verified blood group cannot be changed.' },
  CERTIFICATE_UNSEEN: { status: 409, message: 'Look at the certificate first.' },
  OWN_REPORT: { status: 409, message: 'Nobody can report themselves.' },
  ALREADY_REVIEWED: { status: 409, message: 'These reports have already been decided.' },
  ALREADY_DONOR: { status: 409, message: 'This account already has a complete profile.' },
  REQUEST_ENDED: { status: 409, message: 'This request has ended.' },
  NOT_A_CENTRE: {
    status: 409,
    message:
      'This organization is not linked to a listed blood centre. An administrator can link it.',
  },
  NO_PATIENT: { status: 409, message: "This is a blood centre's appeal, and has no patient." },
  APPEAL_OPEN: {
    status: 409,
    message: 'This centre has an open appeal for the same blood. Amend that one.',
  },
  NOT_CLAIMABLE: {
    status: 409,
    message: 'This request is at another centre, or names a hospital that is not like this one.',
  },
  CENTRE_LISTED: { status: 409, message: 'The list has a centre of this name at this PIN code.' },
  NOT_IDENTIFIED: {
    status: 409,
    message: 'A deferral can be kept only for someone whom the desk has identified as a member.',
  },
  HELPLINE_CLOSED: {
    status: 409,
    message: 'This organization is not taking requests from families.',
  },
  ALREADY_HANDED_OVER: {
    status: 409,
    message: 'Another helpline has this request. Take it back first.',
  },
  CLOSED_AS_FALSE: {
    status: 409,
    message:
      'This request was closed as false. Only an administrator or its blood centre can confirm.',
  },
  ANOTHER_PERSON: {
    status: 409,
    message: 'This account has another name or blood group, so it seems to belong to someone else.',
  },
  REQUEST_FULL: { status: 409, message: 'Enough donors have already said yes.' },
  NOT_ELIGIBLE: { status: 409, message: 'This donor cannot give for this request just now.' },
  NOT_INVITABLE: {
    status: 409,
    message: 'This person has joined, said no, or been invited in another way.',
  },
  PLEDGE_WITHDRAWN: { status: 409, message: 'The donor withdrew this pledge.' },
  ALREADY_DONATED: { status: 409, message: 'This donation has already been confirmed.' },
  DONATION_REVOKED: { status: 409, message: 'An administrator revoked this donation.' },
  CONFIRMATION_CLOSED: { status: 409, message: 'This request ended too long ago.' },
  LIMIT_REACHED: { status: 409, message: 'No more of these are allowed. Remove one first.' },
  IDEMPOTENCY_KEY_REUSED: {
    status: 409,
    message: 'This Idempotency-Key was used for a request with other fields.',
  },
  CAMP_CLOSED: { status: 409, message: 'This camp is over, or is not taking place.' },
  DESK_CLOSED: {
    status: 409,
    message: `This works on the day of a listed camp, and for ${DESK_DAYS} days after it.`,
  },
  MAY_BE_LISTED: {
    status: 409,
    message:
      'Someone with this contact and a name like this is on the list. Edit that row, or send anotherPerson.',
  },
  ALREADY_LISTED: { status: 409, message: 'This person has another row on the list.' },
  MEMBERS_DETAILS: {
    status: 409,
    message: "These are a member's own details. Only they can change them.",
  },
  MAY_NOT_GIVE: {
    status: 409,
    message:
      'By our records this donor could not give this on that day. If they did, send despiteWarning.',
  },
  WHOSE_INVITATION: {
    status: 409,
    message: 'This invitation may be for someone else. If it is yours, send mine.',
  },
  NAME_TOO_DIFFERENT: {
    status: 409,
    message: 'Only an administrator can reissue this certificate under this name.',
  },
  PROFILE_NEEDED: { status: 409, message: 'Complete your profile first.' },
  CIRCLE_CLOSED: { status: 409, message: 'This circle has closed.' },
  CIRCLE_FULL: { status: 409, message: `This circle already has ${CIRCLE_SIZE.max} donors.` },
  CIRCLE_BARRED: {
    status: 409,
    message: 'Neither its carer nor someone whom they removed can join a circle.',
  },
  IN_ANOTHER_CIRCLE: { status: 409, message: 'A donor can be in only one circle.' },
  TOO_MANY_CIRCLES: {
    status: 409,
    message: `A carer can have at most ${CIRCLES_A_CARER.max} circles that are open or newly started.`,
  },
  BLOOD_UNFIT: { status: 409, message: 'Your blood does not fit this patient.' },
  KEPT_FOR_BOMBAY: { status: 409, message: 'Bombay (Oh) blood is kept for Oh patients.' },
  CANNOT_GIVE: {
    status: 409,
    message: 'Your age, or a deferral with no end, keeps you from giving.',
  },
  ACCOUNT_HELD: { status: 409, message: 'Your account is held for review.' },
  TOO_LARGE: { status: 413, message: 'The request is too large.' },
  TOO_FAST: { status: 429, message: 'Too many tries. Please wait a little and try again.' },
  TOO_SOON: {
    status: 429,
    message: `A member can ask once in ${GAP_BETWEEN_REQUESTS / HOUR} hours. For the same patient, add a need instead.`,
  },
  TOO_MANY_NEEDS: {
    status: 429,
    message: `At most ${MAX_ADDED_NEEDS_A_DAY} needs can be added in a day.`,
  },
  INTERNAL: { status: 500, message: 'Something went wrong on our side.' },
  UNAVAILABLE: { status: 503, message: 'The service is not available just now. Please try again.' },
  STORAGE_FULL: {
    status: 507,
    message: 'The server has no room for files just now. Send it without the file, if it can be.',
  },
} as const satisfies Record<string, { status: number; message: string }>;

export type ProblemCode = keyof typeof PROBLEMS;

/** What a screen needs to say a refusal in the reader's language. */
export interface ProblemDetails {
  /** With UNAVAILABLE: the call may have been carried out, or may yet be. */
  notYetKnown?: { safeToRepeat: boolean };
  /** With NOT_FOUND: this build has no such call. During an upgrade another replica may. */
  unknownRoute?: boolean;
  tableFault?: TableFault;
  /** Of a table in which a needed column was not found, so that the sender can point it out. */
  columns?: ColumnLayout[];
  /** For each field that was refused as a `number`. */
  ranges?: Record<string, { min: number; max: number }>;
  /** For each refused field that takes one of a list of values. */
  choices?: Record<string, readonly string[]>;
}

/** The body of a refusal, and of a spec call's reply to a bad field. */
export interface ProblemBody<Code extends string = ProblemCode> extends ProblemDetails {
  code: Code;
  message: string;
  fields?: Record<string, string>;
  fieldCodes?: FieldReasons;
}
