import { comparable, tidyLine } from '@veersetu/domain/input/text';
import { TABLE_LIMITS } from './table/limits.js';
import { checked, whereIn, type Sheet, type SheetRow } from './table/sheet.js';
import { TableError } from './table/table-error.js';
import { checkSize, decodeText, DELIMITERS, splitText } from './table/text.js';
import { readWorkbook } from './table/workbook.js';

const LINES_SEARCHED_FOR_HEADER = 50;
const MAX_HEADER_LENGTH = 200;

export interface Column {
  /** What people call it, the usual name first. Case, spaces and punctuation do not count. */
  headers: readonly [string, ...string[]];
  required?: boolean;
}

export interface TableRow<Key extends string> {
  /** "line 7", or "sheet Donors, row 7". */
  where: string;
  line: number;
  /** One tidy line of text each. A date cell is ISO, and a missing column is empty. */
  cells: Record<Key, string>;
  /** Set when the cells cannot be trusted to be under their headers. */
  fault?: string;
}

export interface Table<Key extends string> {
  rows: TableRow<Key>[];
  /** The columns and sheets that were not read, to tell the sender. */
  ignored: string[];
}

type Columns<Key extends string> = Readonly<Record<Key, Column>>;

interface Header<Key extends string> {
  row: SheetRow;
  /** The column that each cell of the row names. */
  keys: (Key | undefined)[];
  found: number;
}

/** Exports write `="0123"` or `'0123` to keep a spreadsheet from changing a value. */
const tidyCell = (cell: string): string =>
  tidyLine(cell)
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=[\d=+\-@])/, '');

const isBlank = (cell: string): boolean => tidyLine(cell) === '';

const tooManyRows = (count: number, limit: number): TableError =>
  new TableError('tooManyRows', { rows: count, limit });

/** The row that names the most columns, since a title may stand above it. */
function findHeader<Key extends string>(rows: SheetRow[], columns: Columns<Key>): Header<Key> {
  const keyByName = new Map(
    (Object.keys(columns) as Key[]).flatMap((key) =>
      columns[key].headers.map((name) => [comparable(name), key] as const),
    ),
  );
  let best: Header<Key> = { row: { line: 0, cells: [] }, keys: [], found: 0 };
  for (const row of rows.slice(0, LINES_SEARCHED_FOR_HEADER)) {
    const keys = row.cells.map((cell) =>
      cell.length > MAX_HEADER_LENGTH ? undefined : keyByName.get(comparable(cell)),
    );
    const found = new Set(keys.filter(Boolean)).size;
    if (found > best.found) best = { row, keys, found };
  }
  return best;
}

function missingFrom<Key extends string>({ keys }: Header<Key>, columns: Columns<Key>): string[] {
  return (Object.keys(columns) as Key[])
    .filter((key) => columns[key].required && !keys.includes(key))
    .map((key) => `"${columns[key].headers[0]}"`);
}

/** The right delimiter is the one under which the header reads best. */
function readText<Key extends string>(bytes: Buffer, columns: Columns<Key>): Sheet {
  const text = decodeText(bytes);
  const start = text
    .slice(0, TABLE_LIMITS.rowLength)
    .split('\n', LINES_SEARCHED_FOR_HEADER)
    .join('\n');
  const score = (delimiter: string): number =>
    findHeader(splitText(start, delimiter).rows, columns).found;
  const delimiter = DELIMITERS.reduce((best, next) => (score(next) > score(best) ? next : best));
  checkSize(text, delimiter);
  const { rows, fault } = splitText(text, delimiter);
  if (fault) throw new TableError(fault.kind, fault.values);
  return { rows };
}

function rowsUnder<Key extends string>(
  header: Header<Key>,
  sheet: Sheet,
  columns: Columns<Key>,
): TableRow<Key>[] {
  const twice = header.keys.find((key, index) => key && header.keys.indexOf(key) !== index);
  if (twice) {
    const [one = '', other = ''] = header.row.cells.filter(
      (_, index) => header.keys[index] === twice,
    );
    throw new TableError('sameColumns', { one, other });
  }
  const headerText = comparable(header.row.cells.join());
  const width = header.row.cells.findLastIndex((cell) => !isBlank(cell)) + 1;
  return sheet.rows
    .filter(({ line, cells }) => line > header.row.line && !cells.every(isBlank))
    .filter(({ cells }) => comparable(cells.join()) !== headerText)
    .map(({ line, cells }) => ({
      where: whereIn(sheet, line),
      line,
      cells: Object.fromEntries(
        (Object.keys(columns) as Key[]).map((key) => [
          key,
          tidyCell(cells[header.keys.indexOf(key)] ?? ''),
        ]),
      ) as Record<Key, string>,
      // In a text file, an unquoted comma moves every later value under the wrong header.
      ...(sheet.name === undefined &&
        !cells.slice(width).every(isBlank) && {
          fault: 'It has more cells than the header. Put quotes around a value with a comma.',
        }),
    }));
}

/**
 * Reads a CSV or .xlsx file as people and Excel save them. Every sheet that has the required columns
 * is read. What the cells mean is the caller's to judge, with the parsers of `domain/input`.
 */
export async function readTable<Key extends string>(
  bytes: Buffer,
  { columns, maxRows }: { columns: Columns<Key>; maxRows: number },
): Promise<Table<Key>> {
  const sheets = ((await readWorkbook(bytes)) ?? [readText(bytes, columns)])
    .map(checked)
    .filter(({ rows }) => rows.some(({ cells }) => !cells.every(isBlank)))
    .map((sheet) => ({ sheet, header: findHeader(sheet.rows, columns) }));
  const usable = sheets.filter(
    ({ header }) => header.found > 0 && missingFrom(header, columns).length === 0,
  );
  if (usable.length === 0) {
    const [closest] = sheets.toSorted((one, other) => other.header.found - one.header.found);
    if (!closest) throw new TableError('empty');
    const names = missingFrom(closest.header, columns).join(', ');
    throw names ? new TableError('missingColumns', { names }) : new TableError('noKnownColumn');
  }

  const lines = usable.reduce((sum, { sheet }) => sum + sheet.rows.length, 0);
  if (lines > TABLE_LIMITS.lines + 1) throw tooManyRows(lines, maxRows);
  const rows = usable.flatMap(({ sheet, header }) => rowsUnder(header, sheet, columns));
  if (rows.length === 0) throw new TableError('noRows');
  if (rows.length > maxRows) throw tooManyRows(rows.length, maxRows);
  const ignored = sheets.flatMap((entry) =>
    usable.includes(entry)
      ? entry.header.row.cells
          .filter((cell, index) => !entry.header.keys[index] && !isBlank(cell))
          .map((cell) => `column "${tidyLine(cell)}"`)
      : `sheet "${entry.sheet.name ?? ''}"`,
  );
  return { rows, ignored: [...new Set(ignored)] };
}
