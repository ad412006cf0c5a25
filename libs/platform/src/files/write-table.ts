/** Without it, Excel reads the file in the machine's code page and garbles every Hindi name. */
const BYTE_ORDER_MARK = '\uFEFF';

export const CSV_TYPE = 'text/csv; charset=utf-8';

/** A spreadsheet would run a cell that looks like a formula, and round or strip a long number. */
function keptAsText(cell: string): string {
  if (/^\s*[=+\-@]/.test(cell)) return `'${cell}`;
  return /^(0\d+|\d{10,}|\d+e\d+)$/i.test(cell) ? `="${cell}"` : cell;
}

const quoted = (cell: string): string =>
  /[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;

/** A CSV file whose cells stay text in a spreadsheet, and which `readTable` reads back unchanged. */
export function writeTable(rows: readonly (readonly (string | null)[])[]): Buffer {
  const lines = rows.map((cells) => cells.map((cell) => quoted(keptAsText(cell ?? ''))).join());
  return Buffer.from(BYTE_ORDER_MARK + lines.map((line) => `${line}\r\n`).join(''));
}
