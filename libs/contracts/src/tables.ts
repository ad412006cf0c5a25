import { REMARK_CAUSES } from '@veersetu/domain/spreadsheets/row-reader';
import { DATE_ORDERS, MEANINGS } from '@veersetu/domain/spreadsheets/table';
import { z } from 'zod';
import * as field from './fields.js';
import * as value from './values.js';

const text = z.string();
const meaning = z.enum(MEANINGS);

/** An object written as JSON text, since a form's fields are all text. */
export const jsonObjectOf = <T>(
  entry: z.ZodType<T>,
  description: string,
): field.Field<Record<string, T>> =>
  field.field(
    (typed) => {
      try {
        return z.record(text, entry).safeParse(JSON.parse(typed)).data;
      } catch {
        return undefined;
      }
    },
    'mapping',
    description,
  );

/** The fields of every call that takes a spreadsheet. Pass them on to `readTable`. */
export const tableOptions = z.object({
  mapping: jsonObjectOf(
    z.enum([...MEANINGS, 'ignore']),
    'JSON that says what columns mean, by header: {"Cell": "phone", "Ref": "ignore"}. The others are guessed',
  ).optional(),
  dateOrder: field
    .choice(DATE_ORDERS)
    .optional()
    .describe('`dayFirst` or `monthFirst`, for a column whose own dates do not show it'),
  encoding: field
    .choice(['utf-8', 'windows-1252', 'utf-16le', 'utf-16be'])
    .optional()
    .describe('Of a CSV file with no byte order mark. By default `utf-8`'),
});
export type TableOptions = z.output<typeof tableOptions>;

export const columnLayout = z.object({
  header: text,
  meaning: meaning.nullable(),
  samples: z.array(text),
  ambiguousDate: text
    .nullable()
    .describe('A date that could be read both ways. It is read day first until `dateOrder` says'),
  words: z
    .array(z.object({ word: text, rows: value.count, gave: z.boolean().nullable() }))
    .describe('For a roster: the different values, and whether each is known to mean "gave"'),
});

export const remark = z.object({
  where: text,
  line: value.count,
  column: meaning.nullable(),
  value: text,
  cause: z.enum(REMARK_CAUSES),
  /** The whole row is left out. Otherwise only this value is. */
  skipped: z.boolean(),
});

/** What every reply to a spreadsheet says of how it was read. */
export const tableReport = z.object({
  columns: z.array(columnLayout),
  /** The columns and sheets that were not read. */
  ignored: z.array(text),
  remarks: z.array(remark),
});
export type TableReport = z.output<typeof tableReport>;
