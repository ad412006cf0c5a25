import type { RosterOptions } from '@veersetu/contracts/calls/camp-desk';
import type { TableReport } from '@veersetu/contracts/tables';
import type { Gift } from '@veersetu/domain/blood/components';
import { MAX_ROSTER_ROWS } from '@veersetu/domain/camps/camps';
import type { RowFault } from '@veersetu/domain/camps/roster';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import {
  findGift,
  findPhone,
  isUnknown,
  parseGave,
  saysNo,
} from '@veersetu/domain/spreadsheets/cells';
import { readDay } from '@veersetu/domain/spreadsheets/dates';
import { statusKey } from '@veersetu/domain/spreadsheets/describe-columns';
import { RowReader } from '@veersetu/domain/spreadsheets/row-reader';
import type { Table, TableRow } from '@veersetu/domain/spreadsheets/table';
import { addMonths, type Day } from '@veersetu/domain/time/days';
import { readTable } from '@veersetu/platform/files/read-table';
import type { Person } from '../attendees/attendee.schema.js';

type Refusal = { fault: RowFault; value: string };
type Reading = { person: Person; gift: Gift } | { notDonated: true } | Refusal;
export type RosterRow = { where: string; name: string } & Reading;

/** Whether a row's person gave, or why that is not known. */
type Judge = (row: TableRow) => boolean | Refusal;

/**
 * A donation starts a rest and yields a certificate, so it is never assumed against a sign to the
 * contrary. A sender who says nothing of `allGave` is believed only of a plain list of names.
 */
function judgeOf({ rows, columns }: Table, { allGave, statusWords = {} }: RosterOptions): Judge {
  if (!rows.some(({ cells, isShifted }) => cells.donated && !isShifted)) {
    const isPlainList =
      !columns.some(({ meaning }) => meaning === 'donated') &&
      !rows.some(({ unread }) => unread.some(saysNo));
    return () => (allGave ?? isPlainList) || { fault: 'unsaid', value: '' };
  }
  const said = new Map(Object.entries(statusWords).map(([word, gave]) => [statusKey(word), gave]));
  return ({ cells: { donated = [] } }) => {
    const words = donated.length > 0 ? donated.map(({ text }) => text) : [''];
    const verdicts = words.map(
      (word) => said.get(statusKey(word)) ?? (!isUnknown(word) && parseGave(word)),
    );
    if (verdicts.includes(false)) return false;
    return verdicts.includes(true) || { fault: 'donated', value: words.join(' ') };
  };
}

function readRow(reader: RowReader, campDay: Day, judge: Judge): Reading {
  if (reader.row.isShifted) return { fault: 'cells', value: '' };
  const gave = judge(reader.row);
  if (gave !== true) return gave || { notDonated: true };
  // It goes on a certificate, so a name that has lost letters will not do.
  const name = reader.name(MAX_LENGTH.name);
  if (!name || reader.remarks.length > 0) {
    const value = reader.text('name', 'surname');
    return { fault: value ? 'name' : 'noName', value };
  }
  const [phone, email] = [reader.read('phone', findPhone, 'phone'), reader.email()];
  if (!phone && !email) {
    const [bad] = reader.remarks;
    return {
      fault: bad ? (bad.column === 'phone' ? 'phone' : 'email') : 'noContact',
      value: bad?.value ?? '',
    };
  }
  const day = reader.read(
    'date',
    (text, order) => readDay(text, order, addMonths(campDay, 6)),
    'date',
  );
  if (day && day !== campDay) return { fault: 'otherDay', value: reader.text('date') };
  // What was given decides the length of the rest.
  const gift = reader.cells('gift').length > 0 ? reader.read('gift', findGift) : 'wholeBlood';
  if (!gift) return { fault: 'gift', value: reader.text('gift') };
  return { gift, person: { name, phone, email, bloodGroup: reader.blood()?.bloodGroup ?? null } };
}

/** Throws a TableError if the file as a whole cannot be used. */
export async function readRoster(
  bytes: Buffer,
  campDay: Day,
  options: RosterOptions = {},
): Promise<TableReport & { rows: RosterRow[] }> {
  const table = await readTable(bytes, { kind: 'roster', maxRows: MAX_ROSTER_ROWS }, options);
  const judge = judgeOf(table, options);
  const remarks: TableReport['remarks'] = [];
  const rows = table.rows.map((row): RosterRow => {
    const reader = new RowReader(row);
    const reading = readRow(reader, campDay, judge);
    if ('person' in reading) remarks.push(...reader.remarks);
    return { where: row.where, name: reader.text('name', 'surname'), ...reading };
  });
  return { ...table, rows, remarks };
}
