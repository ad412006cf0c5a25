const SAVE_AS = 'Save it as .xlsx or CSV, without a password.';

/** Why a file cannot be used as a whole. The keys are stable and translatable; the texts are for API users. */
export const TABLE_FAULTS = {
  empty: 'The file is empty.',
  noRows: 'The file has a header and no rows.',
  notTable: 'This is not a table. Send a CSV UTF-8 or .xlsx file.',
  oldOrLocked: `This is an .xls or locked file. ${SAVE_AS}`,
  unreadable: `This is not a readable .xlsx file. ${SAVE_AS}`,
  missingColumns: 'The header row has no column {{names}}.',
  unknownColumn: 'The mapping names a column "{{header}}", which the file does not have.',
  unknownMeaning: 'This list has no use for {{meaning}}. It takes {{meanings}}.',
  tooManyRows: 'The file has {{rows}} rows, and the limit is {{limit}}.',
  tooManyLines: 'The file has over {{limit}} lines.',
  tooManyCells: 'The file has over {{limit}} cells.',
  tooManyColumns: 'The file has more than {{limit}} columns at {{where}}.',
  rowTooLong: 'The file has more than {{limit}} characters at {{where}}.',
  noScript: 'The file has text that is not in any script at {{where}}.',
  tooLarge: 'The table is too large.',
  strayValue: 'The table is too large, or has a stray value at {{cell}}.',
  openQuote: 'Line {{line}} opens a quote (") that is not closed properly.',
  longOrOpenQuote: 'Line {{line}} is too long, or opens a quote (") that is not closed properly.',
} as const;

export interface TableFault {
  kind: keyof typeof TABLE_FAULTS;
  values: Record<string, string | number>;
}
