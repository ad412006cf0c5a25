import type { PastDonor, Remark } from '@veersetu/contracts/calls/donor-imports';
import type { RemarkCause } from '@veersetu/contracts/remarks';
import { pastDayFault, type Sex } from '@veersetu/domain/accounts/person';
import { parseEmail } from '@veersetu/domain/input/account';
import { parseBloodGroup } from '@veersetu/domain/input/blood-group';
import { parseDay } from '@veersetu/domain/input/date';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { parseMobile } from '@veersetu/domain/input/phone';
import { parsePincode } from '@veersetu/domain/input/pincode';
import { comparable, type Parser } from '@veersetu/domain/input/text';
import type { Day } from '@veersetu/domain/time/days';
import type { TableRow } from '@veersetu/platform/files/read-table';
import type { DonorColumn } from './donor-columns.js';

const UNKNOWN = /^(n\.?\/?a\.?|#n\/a|nil|null|none|never|unknown|not known|\?+|\p{Pd}+)?$/iu;

const SEX_WORDS: [Sex, RegExp][] = [
  ['Female', /^(f|female|महिला|स्त्री)$/i],
  ['Male', /^(m|male|पुरुष)$/i],
  ['Other', /^(o|other|t|transgender|अन्य)$/i],
];
const parseSex: Parser<Sex> = (typed) =>
  SEX_WORDS.find(([, words]) => words.test(comparable(typed)))?.[0];

const within =
  (length: number): Parser<string> =>
  (typed) =>
    typed.length <= length ? typed : undefined;

/** A spreadsheet may have taken the digits for an amount. */
const asDigits = (typed: string): string => typed.replace(/[.,]00?$/, '').replaceAll(',', '');

/** Registers often hold two numbers in one cell. The first mobile counts. */
const parseFirstMobile: Parser<string> = (typed) =>
  [asDigits(typed), ...typed.split(/[/,;]/)].map(parseMobile).find(Boolean);

/**
 * The donor checks every detail later, so a bad one is only left blank. Without a name, a way to
 * reach them or a readable last donation (which starts their rest), the row is left out.
 */
export function readDonorRow(
  { where, line, cells, fault }: TableRow<DonorColumn>,
  today: Day,
): { donor: PastDonor | null; remarks: Remark[] } {
  const remarks: Remark[] = [];
  function remark(column: DonorColumn | null, cause: RemarkCause): null {
    const skipped = column === null || column === 'name' || column === 'lastDonation';
    const value = column ? cells[column].slice(0, MAX_LENGTH.name) : '';
    remarks.push({ where, line, column, value, cause, skipped });
    return null;
  }
  const read = <T>(column: DonorColumn, parse: Parser<T>, cause: RemarkCause): T | null =>
    UNKNOWN.test(cells[column]) ? null : (parse(cells[column]) ?? remark(column, cause));
  function pastDay(column: DonorColumn): Day | null {
    const day = read(column, parseDay, 'date');
    const cause = day && pastDayFault(day, today);
    return cause ? remark(column, cause) : day;
  }

  if (fault) return { donor: remark(null, 'extraCells'), remarks };
  const name = cells.name ? within(MAX_LENGTH.name)(cells.name) : undefined;
  if (!name) remark('name', cells.name ? 'tooLong' : 'required');
  const details = {
    email: read('email', parseEmail, 'email'),
    phone: read('phone', parseFirstMobile, 'mobile'),
    bloodGroup: read('bloodGroup', parseBloodGroup, 'bloodGroup'),
    birthDay: pastDay('birthDay'),
    sex: read('sex', parseSex, 'sex'),
    pincode: read('pincode', (typed) => parsePincode(asDigits(typed)), 'pincode'),
    city: read('city', within(MAX_LENGTH.place), 'tooLong'),
    lastDonation: pastDay('lastDonation'),
  };
  if (!details.email && !details.phone) remark(null, 'noContact');
  const isUsable = name && !remarks.some(({ skipped }) => skipped);
  return { donor: isUsable ? { name, ...details } : null, remarks };
}
