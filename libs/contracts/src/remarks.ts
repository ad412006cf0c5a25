import type { RemarkCause } from '@veersetu/domain/spreadsheets/row-reader';
import { REASONS } from './reasons.js';

/** What can be wrong with a row of a spreadsheet. The keys are translatable. */
export const REMARKS: Record<RemarkCause, string> = {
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
  phone: REASONS.phone,
  doubtfulEmail: 'This looks like a typing slip. Check the part after the @.',
  lastDonation: 'This is not a past date, so we cannot tell whether they are resting. Ask them.',
  replaced: 'This earlier answer is replaced by the one in this row.',
  lostLetters: 'Letters were lost. Save the file as CSV UTF-8 or .xlsx.',
  yesNo: 'Write yes or no.',
  coordinates: 'This latitude and longitude are not a point in India.',
  noPlace: 'There is no pincode or known town.',
  farPincode: "This is far from the row's town, whose own pincode is used.",
};
