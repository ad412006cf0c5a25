import type { Sheet } from './sheet.js';
import { TableError } from './table-error.js';

const SAVE_AS = 'Save it as .xlsx or CSV, without a password.';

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
    return (await readXlsx(bytes)).map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) })),
    }));
  } catch (error) {
    throw new TableError(`This is not a readable .xlsx file. ${SAVE_AS}`, { cause: error });
  }
}
