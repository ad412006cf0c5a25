import { tidyCode } from '../input/text.js';
import { MAX_STATED_DONATIONS } from '../matching/history.js';
import { pastDayFault, type Sex } from '../accounts/person.js';
import type { BloodGroup } from '../blood/groups.js';
import { MAX_LENGTH } from '../input/limits.js';
import { ageOn, latestOf, type Day } from '../time/days.js';
import { findAge, findMobile, findSex, within } from './cells.js';
import { readDay, readDayAgo, saysNever } from './dates.js';
import type { RowReader } from './row-reader.js';
import type { Cell } from './table.js';

/** Nobody gives for longer, so an earlier year is a slip, or two digits that meant a year to come. */
const LONGEST_CAREER = 50;

export interface ListedDonor {
  name: string;
  email: string | null;
  phone: string | null;
  bloodGroup: BloodGroup | null;
  birthDay: Day | null;
  sex: Sex | null;
  pincode: string | null;
  city: string | null;
  lastDonation: Day | null;
  bombay?: boolean;
  /** On the day of the import, where the list has no date of birth. */
  age?: number;
  /** The list says something of a last donation that could not be read, so they may be resting. */
  lastDonationUnread?: boolean;
  firstDonation?: Day;
  donationCount?: number;
}

function readLastDonation(
  reader: RowReader,
  today: Day,
): Pick<ListedDonor, 'lastDonation' | 'lastDonationUnread'> {
  const counted =
    (unit: string) =>
    ({ text }: Cell) =>
      readDayAgo(/\d$/.test(text) ? text + unit : text, today);
  const parsers = [
    [
      'lastDonation',
      ({ text, dateOrder }: Cell) => readDay(text, dateOrder, today) ?? readDayAgo(text, today),
    ],
    ['monthsSinceDonation', counted('m')],
    ['daysSinceDonation', counted('d')],
  ] as const;
  const answers = parsers.flatMap(([column, parse]) =>
    // "Don't know" is no answer elsewhere. Here it says that there was a donation.
    (reader.row.cells[column] ?? [])
      .filter((cell) => /know|sure/i.test(cell.text) || reader.cells(column).includes(cell))
      .filter(({ text }) => !saysNever(text) && (column !== 'lastDonation' || text !== '0'))
      .map((cell) => ({ column, text: cell.text, day: parse(cell) })),
  );
  const isBelievable = (day: Day | undefined): day is Day =>
    day !== undefined && day <= today && ageOn(day, today) <= LONGEST_CAREER;
  const [first, ...others] = answers.map(({ day }) => day).filter(isBelievable);
  // A "yes" to "in the last 3 months?" is not settled by an older date beside it.
  const unread = answers.find(({ day }) => !isBelievable(day));
  if (unread) reader.remark(unread.column, 'lastDonation', unread.text);
  return {
    lastDonation: first ? latestOf(first, ...others) : null,
    ...(unread && { lastDonationUnread: true }),
  };
}

/** These only rank a donor, so what cannot be read or believed is left out without a remark. */
function readHabit(
  reader: RowReader,
  today: Day,
): Pick<ListedDonor, 'firstDonation' | 'donationCount'> {
  const count = Number(/^\d+(?![\d./-])/.exec(tidyCode(reader.text('donationCount')))?.[0]);
  const first = reader.read('firstDonation', (text, order) => readDay(text, order, today));
  return {
    ...(count > 0 && count <= MAX_STATED_DONATIONS && { donationCount: count }),
    ...(first &&
      first <= today &&
      ageOn(first, today) <= LONGEST_CAREER && { firstDonation: first }),
  };
}

function readBirth(reader: RowReader, today: Day): Pick<ListedDonor, 'birthDay' | 'age'> {
  const day = reader.read('birthDay', (text, order) => readDay(text, order, today), 'date');
  const cause = day && pastDayFault(day, today);
  const birthDay = cause ? reader.remark('birthDay', cause, reader.text('birthDay')) : day;
  const age = birthDay ? null : (reader.read('age', findAge) ?? reader.read('ageAndSex', findAge));
  return { birthDay, ...(age && { age }) };
}

/** Only a row with no name, or no way to reach the person, is left out. */
export function readDonorRow(reader: RowReader, today: Day): ListedDonor | null {
  const name = reader.name(MAX_LENGTH.name);
  if (!name) return null;
  const place = within(MAX_LENGTH.place);
  const donor = {
    name,
    email: reader.email(),
    phone: reader.read('phone', findMobile, 'mobile'),
    bloodGroup: null,
    ...reader.blood(),
    ...readBirth(reader, today),
    sex: reader.read('sex', findSex, 'sex') ?? reader.read('ageAndSex', findSex),
    pincode: reader.pincode(),
    city: reader.read('city', place, 'tooLong') ?? reader.read('district', place),
    ...readLastDonation(reader, today),
    ...readHabit(reader, today),
  };
  return donor.email || donor.phone ? donor : reader.leaveOut(null, 'noContact');
}
