import type { ImportReport, PastDonor, Remark } from '@veersetu/contracts/calls/donor-imports';
import { MAX_IMPORTED_DONORS } from '@veersetu/domain/accounts/invitations';
import { parseDay } from '@veersetu/domain/input/date';
import { tidyCode } from '@veersetu/domain/input/text';
import { compareNames } from '@veersetu/domain/people/names';
import { PeopleIndex } from '@veersetu/domain/people/same-person';
import { latestOf, type Day } from '@veersetu/domain/time/days';
import { readTable, type TableRow } from '@veersetu/platform/files/read-table';
import { TableError } from '@veersetu/platform/files/table/table-error';
import { DONOR_COLUMNS, type DonorColumn } from './donor-columns.js';
import { readDonorRow } from './read-donor-row.js';

export interface DonorsFile extends Pick<
  ImportReport,
  'remarks' | 'ignored' | 'repeats' | 'badRows'
> {
  donors: PastDonor[];
  /** Each person's first row. */
  places: Map<PastDonor, Pick<Remark, 'where' | 'line'>>;
}

/** Two records of one person: the first one's details, its gaps filled, and the later donation. */
export function merged(first: PastDonor, second: PastDonor): PastDonor {
  const known = Object.entries(first).filter(([, value]) => value !== null);
  const [one, other] = [first.lastDonation, second.lastDonation];
  const lastDonation = one && other ? latestOf(one, other) : (one ?? other);
  return { ...second, ...Object.fromEntries(known), lastDonation };
}

const swapped = (typed: string): string => tidyCode(typed).replace(/^(\d+)(\D+)(\d+)/, '$3$2$1');

/** In a month-first file 03/05 would be read, wrongly and in silence. A 03/25 gives it away. */
function refuseMonthFirst(rows: TableRow<DonorColumn>[], column: DonorColumn): void {
  const dates = rows
    .map(({ where, cells }) => ({ where, typed: cells[column] }))
    .filter(({ typed }) => /^\d\d?\D+\d\d?\D/.test(tidyCode(typed)));
  const monthFirst = dates.find(({ typed }) => !parseDay(typed) && parseDay(swapped(typed)));
  if (monthFirst && !dates.some(({ typed }) => parseDay(typed) && !parseDay(swapped(typed)))) {
    throw new TableError('monthFirst', monthFirst);
  }
}

/** Reads a list of past donors. A register that has a row for each donation yields each person once. */
export async function readDonors(file: Buffer, today: Day): Promise<DonorsFile> {
  const table = await readTable(file, { columns: DONOR_COLUMNS, maxRows: MAX_IMPORTED_DONORS });
  refuseMonthFirst(table.rows, 'lastDonation');
  refuseMonthFirst(table.rows, 'birthDay');

  const places: DonorsFile['places'] = new Map();
  const index = new PeopleIndex<PastDonor>();
  const byEmail = new Map<string, PastDonor>();
  const report = { remarks: [] as DonorsFile['remarks'], repeats: 0, badRows: 0 };
  for (const row of table.rows) {
    const { donor, remarks } = readDonorRow(row, today);
    const owner = donor?.email ? byEmail.get(donor.email) : undefined;
    if (donor && owner && compareNames(owner.name, donor.name) !== 'same') {
      const { where, line, cells } = row;
      const shared = { column: 'email', value: cells.email, cause: 'sharedEmail' } as const;
      remarks.push({ where, line, ...shared, skipped: false });
      donor.email = null;
    }
    if (!donor || (!donor.email && !donor.phone)) {
      report.remarks.push(...remarks.map((remark) => ({ ...remark, skipped: true })));
      report.badRows += 1;
      continue;
    }
    report.remarks.push(...remarks);

    const [earlier] = index.find(donor).same;
    if (earlier) report.repeats += 1;
    const person = earlier ? Object.assign(earlier, merged(earlier, donor)) : donor;
    if (!earlier) places.set(person, { where: row.where, line: row.line });
    index.add(donor, person);
    if (donor.email) byEmail.set(donor.email, person);
  }
  return { ...report, donors: [...places.keys()], places, ignored: table.ignored };
}
