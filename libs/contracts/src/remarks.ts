import { REASONS } from './reasons.js';

/** What can be wrong with a row of imported donors. The keys are translatable. */
export const REMARKS = {
  required: REASONS.required,
  tooLong: REASONS.tooLong,
  email: REASONS.email,
  mobile: REASONS.mobile,
  bloodGroup: REASONS.bloodGroup,
  pincode: REASONS.pincode,
  date: REASONS.date,
  inFuture: REASONS.inFuture,
  tooLongAgo: REASONS.tooLongAgo,
  sex: 'Write Female, Male or Other.',
  noContact: 'There is no e-mail address or mobile number that can be used.',
  sharedEmail: 'Someone with another name already has this e-mail address.',
  extraCells: 'It has more cells than the header. Put quotes around a value with a comma.',
} as const;

export type RemarkCause = keyof typeof REMARKS;
export const REMARK_CAUSES = Object.keys(REMARKS) as RemarkCause[];
