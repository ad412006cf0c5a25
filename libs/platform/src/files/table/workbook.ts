import { strFromU8, unzipSync, zipSync } from 'fflate';
import type { Sheet } from './sheet.js';
import { TableError } from './table-error.js';

const SAVE_AS = 'Save it as .xlsx or CSV, without a password.';

const MAX_UNPACKED_BYTES = 50 * 1024 * 1024;
const MAX_CELLS = 2_000_000;
const FILLED_CELL = /\br=["']([A-Z]+)(\d+)["'][^<>]{0,200}>\s*<(?:\w+:)?(?:v|is|f)\b/g;

const columnNumber = (letters: string): number =>
  Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);

/** The reader builds the whole grid up to the farthest value, however empty it is. */
function checkExtent(sheet: string, cellsLeft: number): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', row = ''] of sheet.matchAll(FILLED_CELL)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, columnNumber(letters));
    if (rows * columns > cellsLeft) {
      throw new TableError(`The table is too large, or has a stray value at ${letters}${row}.`);
    }
  }
  return cellsLeft - rows * columns;
}

/** A file of a few kilobytes can stand for gigabytes, so it is measured before it is read. */
function withinLimits(bytes: Buffer): Buffer {
  let bytesLeft = MAX_UNPACKED_BYTES;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      if ((bytesLeft -= originalSize) < 0) throw new TableError('The table is too large.');
      return true;
    },
  });
  Object.values(parts).reduce((left, part) => checkExtent(strFromU8(part), left), MAX_CELLS);
  return Buffer.from(zipSync(parts, { level: 0 }));
}

function textOf(cell: unknown): string {
  // A spreadsheet's dates have no zone, and are read as UTC.
  if (cell instanceof Date) return cell.toISOString().replace(/T00:00:00\.000Z$|\.\d+Z$/, '');
  if (typeof cell === 'number' || typeof cell === 'boolean') return String(cell);
  return typeof cell === 'string' ? cell : '';
}

/** The sheets of an .xlsx file, or undefined if this is no spreadsheet program's own format. */
export async function readWorkbook(bytes: Buffer): Promise<Sheet[] | undefined> {
  const signature = bytes.subarray(0, 4).toString('hex');
  if (signature === 'd0cf11e0') throw new TableError(`This is an .xls or locked file. ${SAVE_AS}`);
  if (signature !== '504b0304') return undefined;
  const { default: readXlsx } = await import('read-excel-file/node');
  try {
    return (await readXlsx(withinLimits(bytes))).map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) })),
    }));
  } catch (error) {
    if (error instanceof TableError) throw error;
    throw new TableError(`This is not a readable .xlsx file. ${SAVE_AS}`, { cause: error });
  }
}
