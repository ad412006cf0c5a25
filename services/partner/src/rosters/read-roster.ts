import type { Gift } from '@veersetu/domain/blood/components';
import { MAX_ROSTER_ROWS } from '@veersetu/domain/camps/camps';
import type { RowFault } from '@veersetu/domain/camps/roster';
import { parseEmail } from '@veersetu/domain/input/account';
import { parseBloodGroup } from '@veersetu/domain/input/blood-group';
import { parseDay } from '@veersetu/domain/input/date';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { parsePhone } from '@veersetu/domain/input/phone';
import { comparable, parseYesNo, type Parser } from '@veersetu/domain/input/text';
import type { Day } from '@veersetu/domain/time/days';
import { readTable, type Column, type TableRow } from '@veersetu/platform/files/read-table';
import type { Person } from '../attendees/attendee.schema.js';

// prettier-ignore
export const COLUMNS = {
  name: { required: true, headers: ['Name', 'Donor name', 'Name of donor', 'Name of the donor', "Donor's name", 'Full name', 'Donor', 'First name', 'नाम'] },
  surname: { headers: ['Surname', 'Last name', 'उपनाम'] },
  phone: { headers: ['Phone', 'Phone no', 'Phone number', 'Mobile', 'Mobile no', 'Mobile number', 'Mob no', 'Contact', 'Contact no', 'Contact number', 'मोबाइल', 'फ़ोन', 'फोन'] },
  email: { headers: ['Email', 'Email id', 'Email address', 'Mail', 'Mail id', 'ईमेल'] },
  bloodGroup: { headers: ['Blood group', 'Blood type', 'Group', 'BG', 'ब्लड ग्रुप', 'रक्त समूह'] },
  date: { headers: ['Date', 'Donation date', 'Date of donation', 'Camp date', 'Donated on', 'तारीख़', 'तारीख', 'दिनांक'] },
  donated: { headers: ['Donated', 'Donated (Y/N)', 'Donated (Yes/No)', 'Status', 'Result', 'Outcome', 'रक्तदान किया'] },
  gift: { headers: ['Donation type', 'Type of donation', 'Component'] },
} as const satisfies Record<string, Column>;

export const GIFT_NAMES: Record<Gift, [string, ...string[]]> = {
  wholeBlood: ['Whole blood', 'WB', 'Blood'],
  platelets: ['Platelets', 'Platelet', 'Platelet donation', 'SDP'],
  plasma: ['Plasma', 'Plasma donation'],
  doubleRedCells: ['Double red cells', 'DRC'],
};

const GAVE = /^(y|donated|done|✓|✔|हाँ|हां)$/i;
const DID_NOT_GIVE = /^(n|not donated|deferred|rejected|unfit|absent|नहीं)$/i;
const LEFT_EMPTY = /^(-+|n\.?\/?a\.?|nil|none|unknown|not known|\?)$/i;

const parseDonated: Parser<boolean> = (typed) =>
  GAVE.test(typed) || (DID_NOT_GIVE.test(typed) ? false : parseYesNo(typed));

const parseGift: Parser<Gift> = (typed) =>
  (Object.keys(GIFT_NAMES) as Gift[]).find((gift) =>
    GIFT_NAMES[gift].some((name) => comparable(name) === comparable(typed)),
  );

export type RosterRow = { where: string; name: string } & (
  { person: Person; gift: Gift } | { notDonated: true } | { fault: RowFault; value: string }
);

class BadCell extends Error {
  constructor(
    readonly fault: RowFault,
    readonly value = '',
  ) {
    super(fault);
  }
}

function read<T>(typed: string, parse: Parser<T>, fault: RowFault): T | null {
  if (typed === '' || LEFT_EMPTY.test(typed)) return null;
  const value = parse(typed);
  if (value === undefined) throw new BadCell(fault, typed);
  return value;
}

/** Where some rows say who donated, a row that says nothing is not taken for a donation. */
function readRow(row: TableRow<keyof typeof COLUMNS>, day: Day, saysWhoGave: boolean): RosterRow {
  const { where, cells } = row;
  const name = `${cells.name} ${cells.surname}`.trim();
  try {
    if (row.fault) throw new BadCell('cells');
    if (saysWhoGave && !read(cells.donated, parseDonated, 'donated')) {
      return { where, name, notDonated: true };
    }
    if (!name) throw new BadCell('noName');
    if (!/\p{L}/u.test(name) || /\?\?|\uFFFD/.test(name) || name.length > MAX_LENGTH.name) {
      throw new BadCell('name', name);
    }
    // A program that takes a phone for a number writes it with a decimal point.
    const phone = read(cells.phone.replace(/(?<=\d{10})\.0+$/, ''), parsePhone, 'phone');
    const email = read(cells.email, parseEmail, 'email');
    if (!phone && !email) throw new BadCell('noContact');
    const bloodGroup = read(cells.bloodGroup, parseBloodGroup, 'bloodGroup');
    if ((read(cells.date, parseDay, 'date') ?? day) !== day)
      throw new BadCell('otherDay', cells.date);
    const gift = read(cells.gift, parseGift, 'gift') ?? 'wholeBlood';
    return { where, name, gift, person: { name, phone, email, bloodGroup } };
  } catch (error) {
    if (!(error instanceof BadCell)) throw error;
    return { where, name, fault: error.fault, value: error.value };
  }
}

/** Throws a TableError if the file as a whole cannot be used. */
export async function readRoster(
  bytes: Buffer,
  campDay: Day,
): Promise<{ rows: RosterRow[]; ignored: string[] }> {
  const { rows, ignored } = await readTable(bytes, { columns: COLUMNS, maxRows: MAX_ROSTER_ROWS });
  const saysWhoGave = rows.some(({ cells, fault }) => !fault && cells.donated !== '');
  return { rows: rows.map((row) => readRow(row, campDay, saysWhoGave)), ignored };
}
