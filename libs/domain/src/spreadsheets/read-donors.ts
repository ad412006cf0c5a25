import { compareNames } from '../people/names.js';
import { PeopleIndex } from '../people/same-person.js';
import { latestOf, type Day } from '../time/days.js';
import { readMoment } from './dates.js';
import { readDonorRow, type ListedDonor } from './read-donor-row.js';
import { RowReader, type Remark } from './row-reader.js';
import type { Table } from './table.js';

const ROWS_AT_ONCE = 250;
/** Details of which a person has one, so that a second answer corrects the first. */
const CORRECTED = ['email', 'phone', 'bloodGroup', 'birthDay', 'sex', 'pincode'] as const;

export interface DonorList extends Omit<Table, 'rows'> {
  donors: ListedDonor[];
  /** Each person's first row. */
  places: Map<ListedDonor, Pick<Remark, 'where' | 'line'>>;
  remarks: Remark[];
  /** Further rows of someone who is listed twice. */
  repeats: number;
  badRows: number;
}

/** Two records of one person: the newer one's details, its gaps filled, and the later donation. */
export function merged(newer: ListedDonor, older: ListedDonor): ListedDonor {
  const known = Object.entries(newer).filter(([, value]) => value !== null);
  const [one, other] = [newer.lastDonation, older.lastDonation];
  const lastDonation = one && other ? latestOf(one, other) : (one ?? other);
  const donor: ListedDonor = { ...older, ...Object.fromEntries(known), lastDonation };
  if (newer.bloodGroup && newer.bloodGroup !== older.bloodGroup && !newer.bombay)
    delete donor.bombay;
  if (newer.lastDonation && !newer.lastDonationUnread) delete donor.lastDonationUnread;
  return donor;
}

/** A form's answers may have been sorted since. Its timestamps say which is the later. */
function inOrderOfAnswer(readers: RowReader[], today: Day): RowReader[] {
  const timed = readers.map((reader) => ({
    reader,
    moment: reader.read('timestamp', (text, order) => readMoment(text, order, today)) ?? '',
  }));
  if (timed.some(({ moment }) => !moment)) return readers;
  return timed
    .sort((one, other) => Number(one.moment > other.moment) - Number(one.moment < other.moment))
    .map(({ reader }) => reader);
}

/**
 * A list of donors, for invitations or contacts. Someone who has several rows is yielded once.
 * A long list takes seconds, so `pause` is awaited now and then, to let other calls be answered.
 */
export async function readDonors(
  { rows, ...table }: Table,
  today: Day,
  pause: () => Promise<unknown>,
): Promise<DonorList> {
  const readers = rows.map((row) => new RowReader(row));
  const places: DonorList['places'] = new Map();
  const index = new PeopleIndex<ListedDonor>();
  const byEmail = new Map<string, ListedDonor>();
  const counts = { repeats: 0, badRows: 0 };

  for (const [number, reader] of inOrderOfAnswer(readers, today).entries()) {
    if (number % ROWS_AT_ONCE === 0) await pause();
    const donor = readDonorRow(reader, today);
    const owner = donor?.email ? byEmail.get(donor.email) : undefined;
    if (donor?.email && owner && compareNames(owner.name, donor.name) !== 'same') {
      donor.email = reader.remark('email', 'sharedEmail', donor.email);
    }
    if (!donor || (!donor.email && !donor.phone)) {
      for (const remark of reader.remarks) remark.skipped = true;
      counts.badRows += 1;
      continue;
    }

    const [earlier] = index.find(donor).same;
    index.add({ ...donor }, earlier ?? donor);
    if (donor.email) byEmail.set(donor.email, earlier ?? donor);
    if (!earlier) {
      places.set(donor, { where: reader.row.where, line: reader.row.line });
      continue;
    }
    counts.repeats += 1;
    for (const column of CORRECTED) {
      const [before, now] = [earlier[column], donor[column]];
      if (before && now && before !== now) reader.remark(column, 'replaced', before);
    }
    const person = merged(donor, earlier);
    delete earlier.bombay;
    delete earlier.lastDonationUnread;
    Object.assign(earlier, person);
  }
  const remarks = readers.flatMap((reader) => reader.remarks);
  return { ...table, ...counts, remarks, donors: [...places.keys()], places };
}
