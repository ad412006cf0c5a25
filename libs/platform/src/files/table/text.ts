import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { TableFault } from '@veersetu/contracts/table-faults';
import { CsvError, parse } from 'csv-parse/sync';
import { TABLE_LIMITS } from './limits.js';
import type { SheetRow } from './sheet.js';
import { TableError } from './table-error.js';

export const DELIMITERS = [',', ';', '\t', '|'] as const;

/** Excel writes a line of delimiters for every row that was ever formatted, up to a million. */
function withoutEmptyEnd(text: string): string {
  const empty = new Set<string | undefined>([...DELIMITERS, ' ', '\n']);
  let end = text.length;
  while (empty.has(text[end - 1])) end -= 1;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

/** A byte order mark overrules `encoding`. A byte that makes no sense costs one character, and no more. */
export function decodeText(bytes: Buffer, encoding = 'utf-8'): string {
  const text = legacyHookDecode(bytes, encoding);
  if (text.includes('\0')) throw new TableError('notTable');
  // eslint-disable-next-line no-control-regex -- DOS programs end a file with Ctrl-Z.
  return withoutEmptyEnd(text.replace(/\r\n?/g, '\n').replace(/\x1a\s*$/, ''));
}

function hasMoreThan(limit: number, character: string, text: string): boolean {
  let at = -1;
  for (let count = 0; count <= limit; count += 1) {
    at = text.indexOf(character, at + 1);
    if (at < 0) return false;
  }
  return true;
}

/** Each line and cell costs far more memory once it is split, so they are counted before. */
export function checkSize(text: string, delimiter: string): void {
  const { lines, cells } = TABLE_LIMITS;
  if (hasMoreThan(lines, '\n', text)) throw new TableError('tooManyLines', { limit: lines });
  if (hasMoreThan(cells, delimiter, text)) throw new TableError('tooManyCells', { limit: cells });
}

/** The rows up to the end, or up to a quote that is never closed. */
export function splitText(
  text: string,
  delimiter: string,
): { rows: SheetRow[]; fault?: TableFault } {
  const rows: SheetRow[] = [];
  let line = 1;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      max_record_size: TABLE_LIMITS.rowLength,
      on_record(cells: string[], { lines }) {
        rows.push({ line, cells });
        line = lines + 1;
        return null;
      },
    });
    return { rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const kind = error.code === 'CSV_MAX_RECORD_SIZE' ? 'longOrOpenQuote' : 'openQuote';
    return { rows, fault: { kind, values: { line } } };
  }
}
