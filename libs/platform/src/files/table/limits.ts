import { SECOND } from '@veersetu/domain/time/durations';

const MEGABYTE = 1024 * 1024;

/** Far more than any list that is imported, and little enough to read in a moment. */
export const TABLE_LIMITS = {
  /** The longest list has 50,000 rows, which may each be followed by an empty line. */
  lines: 110_000,
  columns: 1000,
  cells: 2_000_000,
  rowLength: 100_000,
} as const;

export const WORKBOOK_LIMITS = {
  unpackedBytes: 50 * MEGABYTE,
  /** Of all cells together. A workbook stores a text once, however many cells show it. */
  textBytes: 15 * MEGABYTE,
  heapMegabytes: 256,
  /** Less than the gateway waits for an answer. */
  time: 20 * SECOND,
} as const;
