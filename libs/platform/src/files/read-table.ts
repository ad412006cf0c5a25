import { setImmediate } from 'node:timers/promises';
import { ENDLESS_MARKS } from '@veersetu/contracts/fields';
import type { TableOptions } from '@veersetu/contracts/tables';
import { comparable } from '@veersetu/domain/input/text';
import { describeColumns } from '@veersetu/domain/spreadsheets/describe-columns';
import { guessColumns } from '@veersetu/domain/spreadsheets/guess-columns';
import {
  TABLE_KINDS,
  type ColumnLayout,
  type DateOrder,
  type Table,
  type TableKind,
  type TableKindName,
  type TableRow,
} from '@veersetu/domain/spreadsheets/table';
import {
  findHeader,
  headed,
  LINES_SEARCHED_FOR_HEADER,
  widthOf,
  type HeadedSheet,
} from './table/header.js';
import { TABLE_LIMITS } from './table/limits.js';
import { checked, whereIn, type Sheet } from './table/sheet.js';
import { TableError } from './table/table-error.js';
import { checkSize, decodeText, DELIMITERS, splitText } from './table/text.js';
import { readWorkbook } from './table/workbook.js';

interface MappedSheet extends HeadedSheet {
  layout: (ColumnLayout & { dateOrder: DateOrder })[];
}

/** The right delimiter is the one under which the header reads best, or else the most rows are split. */
function readText(text: string, kind: TableKind): Sheet {
  const start = text
    .slice(0, TABLE_LIMITS.rowLength)
    .split('\n', LINES_SEARCHED_FOR_HEADER)
    .join('\n');
  const [best] = DELIMITERS.map((delimiter) => {
    const rows = splitText(start, delimiter).rows.filter(
      ({ cells }) => !ENDLESS_MARKS.test(cells.join()),
    );
    const split = rows.filter(({ cells }) => cells.length > 1).length;
    return { delimiter, split, score: findHeader(rows, kind).score };
  }).sort((one, other) => other.score - one.score || other.split - one.split);
  const delimiter = best?.delimiter ?? ',';
  checkSize(text, delimiter);
  const { rows, fault } = splitText(text, delimiter);
  if (fault) throw new TableError(fault.kind, fault.values);
  return { rows };
}

function mapped(
  sheet: HeadedSheet,
  kind: TableKind,
  { mapping = {}, dateOrder }: TableOptions,
): MappedSheet {
  const said = new Map(Object.entries(mapping).map(([header, it]) => [comparable(header), it]));
  const given = sheet.columns.map(({ header }) => said.get(comparable(header)));
  const meanings = guessColumns(sheet.columns, kind, given);
  const layout = describeColumns(sheet.columns, kind, dateOrder).map((column, index) => ({
    ...column,
    meaning: meanings[index] ?? null,
  }));
  return { ...sheet, layout };
}

function rowsOf(sheet: MappedSheet): TableRow[] {
  return sheet.rows.map(({ line, cells }) => {
    const isShifted = widthOf(cells) > sheet.layout.length;
    const row: TableRow = { where: whereIn(sheet, line), line, cells: {}, unread: [], isShifted };
    sheet.layout.forEach(({ meaning, dateOrder }, index) => {
      const text = cells[index];
      if (text && meaning) (row.cells[meaning] ??= []).push({ text, dateOrder });
      else if (text) row.unread.push(text);
    });
    return row;
  });
}

/** Sheets that share a header share its entry. A column with neither header nor values has none. */
function columnsOf(sheets: MappedSheet[]): ColumnLayout[] {
  const all = sheets
    .flatMap(({ layout }) => layout)
    .filter(({ header, samples }) => samples.length > 0 || !header.startsWith('#'));
  return [...Map.groupBy(all, ({ header }) => comparable(header)).values()].flatMap((alike) => {
    const ambiguousDate = alike.find((it) => it.ambiguousDate)?.ambiguousDate ?? null;
    const words = Map.groupBy(
      alike.flatMap((it) => it.words),
      ({ word }) => word,
    );
    return alike.slice(0, 1).map(({ header, meaning, samples }) => ({
      ...{ header, meaning, samples, ambiguousDate },
      words: [...words].map(([word, uses]) => ({
        word,
        rows: uses.reduce((sum, { rows }) => sum + rows, 0),
        gave: uses[0]?.gave ?? null,
      })),
    }));
  });
}

/** A slip in a mapping must not pass in silence, leaving a guess in force. */
function checkMapping(
  sheets: MappedSheet[],
  kind: TableKind,
  { mapping = {} }: TableOptions,
): void {
  const headers = new Set(
    sheets.flatMap(({ columns }) => columns.map(({ header }) => comparable(header))),
  );
  for (const [header, meaning] of Object.entries(mapping)) {
    if (!headers.has(comparable(header))) throw new TableError('unknownColumn', { header });
    if (meaning !== 'ignore' && !kind.meanings.includes(meaning)) {
      throw new TableError('unknownMeaning', { meaning, meanings: kind.meanings.join(', ') });
    }
  }
}

/**
 * Reads a CSV or .xlsx file as people and Excel save them, and works out what its columns mean. Every
 * sheet that has names is read. What the cells say is the caller's to judge, with a `RowReader`.
 */
export async function readTable(
  bytes: Buffer,
  use: { kind: TableKindName; maxRows: number },
  options: TableOptions = {},
): Promise<Table> {
  const kind: TableKind = TABLE_KINDS[use.kind];
  const raw = (await readWorkbook(bytes)) ?? [readText(decodeText(bytes, options.encoding), kind)];
  const lines = raw.reduce((sum, { rows }) => sum + rows.length, 0);
  if (lines > TABLE_LIMITS.lines + 1)
    throw new TableError('tooManyLines', { limit: TABLE_LIMITS.lines });
  // Each pass over a long list takes a while, so other calls are answered in between.
  await setImmediate();
  const filled = raw
    .map((sheet) => headed(checked(sheet), kind))
    .filter(({ columns }) => columns.length > 0);
  await setImmediate();
  const sheets = filled.map((sheet) => mapped(sheet, kind, options));
  if (sheets.length === 0) throw new TableError('empty');
  checkMapping(sheets, kind, options);

  const usable = sheets.filter(({ layout }) => layout.some(({ meaning }) => meaning === 'name'));
  if (usable.length === 0)
    throw new TableError('missingColumns', { names: '"name"' }, columnsOf(sheets));
  const count = usable.reduce((sum, { rows }) => sum + rows.length, 0);
  if (count === 0) throw new TableError('noRows');
  if (count > use.maxRows) throw new TableError('tooManyRows', { rows: count, limit: use.maxRows });

  const columns = columnsOf(usable);
  const ignored = [
    ...columns.filter(({ meaning }) => !meaning).map(({ header }) => `column "${header}"`),
    ...sheets.filter((sheet) => !usable.includes(sheet)).map(({ name = '' }) => `sheet "${name}"`),
  ];
  return { rows: usable.flatMap(rowsOf), columns, ignored };
}
