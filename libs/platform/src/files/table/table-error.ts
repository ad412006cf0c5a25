import { TABLE_FAULTS, type TableFault } from '@veersetu/contracts/table-faults';
import type { ColumnLayout } from '@veersetu/domain/spreadsheets/table';
import { Problem } from '../../calls/problem.js';

/** The file as a whole cannot be used. The message is for the person who sent it. */
export class TableError extends Problem {
  constructor(
    kind: TableFault['kind'],
    values: TableFault['values'] = {},
    columns?: ColumnLayout[],
  ) {
    const message = TABLE_FAULTS[kind].replace(/{{(\w+)}}/g, (_, name: string) =>
      String(values[name]),
    );
    super('UNREADABLE_TABLE', { message, details: { tableFault: { kind, values }, columns } });
  }
}
