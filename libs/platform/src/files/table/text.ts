import { isUtf8 } from 'node:buffer';
import { CsvError, parse } from 'csv-parse/sync';
import type { SheetRow } from './sheet.js';
import { TableError } from './table-error.js';

export const DELIMITERS = [',', ';', '\t', '|'] as const;
const SAMPLE_BYTES = 512;

function encodingOf(bytes: Buffer): string {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const mark = sample.subarray(0, 2).toString('hex');
  if (mark === 'fffe') return 'utf-16le';
  if (mark === 'feff') return 'utf-16be';
  // Without a mark, UTF-16 shows in the zero byte beside each Latin letter.
  const zeros = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(1) > sample.length / 4) return 'utf-16le';
  if (zeros(0) > sample.length / 4) return 'utf-16be';
  // Excel's plain "CSV" on Windows.
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

export function decodeText(bytes: Buffer): string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (text.includes('\0')) throw new TableError('This is not a table. Send a CSV or .xlsx file.');
  // eslint-disable-next-line no-control-regex -- DOS programs end a file with Ctrl-Z.
  return text.replace(/\r\n?/g, '\n').replace(/\x1a\s*$/, '');
}

/** The rows up to the end, or up to a quote that is never closed. */
export function splitText(text: string, delimiter: string): { rows: SheetRow[]; fault?: string } {
  const rows: SheetRow[] = [];
  let line = 1;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record(cells: string[], { lines }) {
        rows.push({ line, cells });
        line = lines + 1;
        return null;
      },
    });
    return { rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { rows, fault: `Line ${line} opens a quote (") that is not closed properly.` };
  }
}
