import { comparable, tidyLine } from '@veersetu/domain/input/text';
import { headerScore, type RawColumn } from '@veersetu/domain/spreadsheets/guess-columns';
import type { TableKind } from '@veersetu/domain/spreadsheets/table';
import { TABLE_LIMITS } from './limits.js';
import type { Sheet, SheetRow } from './sheet.js';
import { TableError } from './table-error.js';

export const LINES_SEARCHED_FOR_HEADER = 50;
const CELLS_SEARCHED = 100;
const MAX_HEADER_LENGTH = 200;

/** A sheet cut into its columns. `rows` and each column's values run in step. */
export interface HeadedSheet extends Sheet {
  columns: RawColumn[];
}

/** Exports write `="0123"` or `'0123` to keep a spreadsheet from changing a value. */
const tidyCell = (cell: string): string =>
  cell &&
  tidyLine(cell)
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=[\d=+\-@])/, '');

export const widthOf = (cells: string[]): number => cells.findLastIndex(Boolean) + 1;

/** The row that names the most columns, since a title may stand above it. A list may also have none. */
export function findHeader(rows: SheetRow[], kind: TableKind): { row?: SheetRow; score: number } {
  const top = rows.slice(0, LINES_SEARCHED_FOR_HEADER).map((row) => {
    const cells = row.cells.slice(0, CELLS_SEARCHED).map(tidyCell).filter(Boolean);
    return { row, filled: cells.length, score: headerScore(cells, kind) };
  });
  const firstData = top.findIndex(({ score, filled }) => score < 0 && filled > 1);
  const hasColumns = top.some(({ filled }) => filled > 1);
  const [best] = top
    .filter(({ score, filled }) => score >= 0 && filled > Number(hasColumns))
    // Under the first data, a row that names little is only a row that lacks a phone.
    .filter((it) => firstData < 0 || top.indexOf(it) < firstData || it.score > 1)
    .sort((one, other) => other.score - one.score);
  return best ?? { score: 0 };
}

function uniqueHeaders(cells: string[], width: number): string[] {
  const taken = new Set<string>();
  return Array.from({ length: width }, (_, index) => {
    const typed = cells[index]?.slice(0, MAX_HEADER_LENGTH) ?? '';
    let header = comparable(typed) ? typed : `#${index + 1}`;
    if (taken.has(comparable(header))) header += ` #${index + 1}`;
    taken.add(comparable(header));
    return header;
  });
}

/** Without what stands above the header, empty rows, and the header where a page break repeats it. */
export function headed(sheet: Sheet, kind: TableKind): HeadedSheet {
  const header = findHeader(sheet.rows, kind).row;
  const names = header?.cells.map(tidyCell) ?? [];
  const isRepeat = (cells: string[]): boolean =>
    names.length > 0 &&
    names.every((name, index) => name.toLowerCase() === (cells[index] ?? '').toLowerCase());
  const rows = sheet.rows
    .filter(({ line }) => line > (header?.line ?? 0))
    .map(({ line, cells }) => ({ line, cells: cells.map(tidyCell) }))
    .filter(({ cells }) => cells.some(Boolean) && !isRepeat(cells));
  const widest = rows.reduce((most, { cells }) => Math.max(most, widthOf(cells)), widthOf(names));
  // In a text file, cells beyond the header have been pushed there. In a workbook they were put there.
  const width = header && sheet.name === undefined ? widthOf(names) : widest;
  if (rows.length * width > TABLE_LIMITS.cells) {
    throw new TableError('tooManyCells', { limit: TABLE_LIMITS.cells });
  }
  const columns = uniqueHeaders(names, width).map((name, index) => ({
    header: name,
    values: rows.map(({ cells }) => cells[index] ?? ''),
  }));
  return { ...sheet, rows, columns };
}
