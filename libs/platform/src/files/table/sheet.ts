import { ENDLESS_MARKS } from '@veersetu/contracts/fields';
import type { TableFault } from '@veersetu/contracts/table-faults';
import { TABLE_LIMITS } from './limits.js';
import { TableError } from './table-error.js';

export interface SheetRow {
  /** Counted from 1, as an editor or a spreadsheet shows it. */
  line: number;
  cells: string[];
}

export interface Sheet {
  name?: string;
  rows: SheetRow[];
}

export const whereIn = ({ name }: Sheet, line: number): string =>
  name === undefined ? `line ${line}` : `sheet ${name}, row ${line}`;

function faultOf(cells: string[]): TableFault | undefined {
  const { columns, rowLength } = TABLE_LIMITS;
  if (cells.length > columns) return { kind: 'tooManyColumns', values: { limit: columns } };
  const text = cells.join();
  if (text.length > rowLength) return { kind: 'rowTooLong', values: { limit: rowLength } };
  return ENDLESS_MARKS.test(text) ? { kind: 'noScript', values: {} } : undefined;
}

/** Without the empty cells that spreadsheets pad rows with. It throws on a row too costly to read. */
export function checked(sheet: Sheet): Sheet {
  const rows = sheet.rows.map(({ line, cells: padded }) => {
    const cells = padded.slice(0, padded.findLastIndex(Boolean) + 1);
    const fault = faultOf(cells);
    if (fault) throw new TableError(fault.kind, { ...fault.values, where: whereIn(sheet, line) });
    return { line, cells };
  });
  return { ...sheet, rows };
}
