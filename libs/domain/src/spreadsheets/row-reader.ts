import type { Blood } from '../blood/bombay.js';
import { parseBloodGroup, saysBombay } from '../input/blood-group.js';
import { MAX_LENGTH } from '../input/limits.js';
import { tidyLine } from '../input/text.js';
import { findEmail, findPincode, isDoubtfulEmail, isUnknown, readPincode } from './cells.js';
import type { Cell, DateOrder, Meaning, TableRow } from './table.js';

// prettier-ignore
export const REMARK_CAUSES = [
  'required', 'tooLong', 'email', 'mobile', 'bloodGroup', 'pincode', 'date', 'inFuture', 'tooLongAgo',
  'sex', 'noContact', 'sharedEmail', 'extraCells', 'phone', 'doubtfulEmail', 'lastDonation', 'replaced',
  'lostLetters', 'yesNo', 'coordinates', 'noPlace', 'farPincode',
] as const;
export type RemarkCause = (typeof REMARK_CAUSES)[number];

export interface Remark {
  where: string;
  line: number;
  column: Meaning | null;
  value: string;
  cause: RemarkCause;
  /** The whole row is left out. Otherwise only this value is. */
  skipped: boolean;
}

/** What a byte becomes that is not text in the file's encoding. */
const LOST = '\uFFFD';

/** Reads one row's cells, and notes those that it cannot. A bad cell costs only itself. */
export class RowReader {
  readonly remarks: Remark[] = [];

  constructor(readonly row: TableRow) {}

  remark(column: Meaning | null, cause: RemarkCause, value = '', skipped = false): null {
    const { where, line } = this.row;
    this.remarks.push({
      where,
      line,
      column,
      value: value.slice(0, MAX_LENGTH.name),
      cause,
      skipped,
    });
    return null;
  }

  leaveOut(column: Meaning | null, cause: RemarkCause, value = ''): null {
    return this.remark(column, cause, value, true);
  }

  /** The cells that say something. */
  cells(meaning: Meaning): Cell[] {
    return this.row.cells[meaning]?.filter(({ text }) => !isUnknown(text)) ?? [];
  }

  /** Cells of these meanings as one text, as they stand. */
  text(...meanings: Meaning[]): string {
    return meanings
      .flatMap((meaning) => this.row.cells[meaning] ?? [])
      .map(({ text }) => text)
      .join(' ');
  }

  /** The first cell that can be read. If none can, that is remarked on, given a `cause`. */
  read<T>(
    meaning: Meaning,
    parse: (text: string, order: DateOrder) => T | undefined,
    cause?: RemarkCause,
  ): T | null {
    const cells = this.cells(meaning);
    for (const { text, dateOrder } of cells) {
      const value = parse(
        text.includes(LOST) ? tidyLine(text.replaceAll(LOST, ' ')) : text,
        dateOrder,
      );
      if (value !== undefined) return value;
    }
    return cells[0] && cause ? this.remark(meaning, cause, cells[0].text) : null;
  }

  /** No row can be used without it. */
  name(maxLength: number): string | null {
    if (this.row.isShifted) return this.leaveOut(null, 'extraCells');
    const typed = this.text('name', 'surname');
    if (typed.length > maxLength) return this.leaveOut('name', 'tooLong', typed);
    const name = typed.includes(LOST) ? tidyLine(typed.replaceAll(LOST, ' ')) : typed;
    const isLost = name !== typed || name.includes('??');
    if (!/\p{L}/u.test(name) || /^#?n\/a$/i.test(name)) {
      return this.leaveOut('name', isLost ? 'lostLetters' : 'required', typed);
    }
    if (isLost) this.remark('name', 'lostLetters', typed);
    return name;
  }

  email(): string | null {
    const sure = (text: string): string | undefined => {
      const email = findEmail(text);
      return email && !isDoubtfulEmail(email) ? email : undefined;
    };
    return (
      this.read('email', sure) ??
      this.read('email', sure, this.read('email', findEmail) ? 'doubtfulEmail' : 'email')
    );
  }

  blood(): Blood | null {
    const parse = (text: string): Blood | undefined => {
      const bloodGroup = parseBloodGroup(text) ?? parseBloodGroup(text + this.text('rh'));
      return bloodGroup && { bloodGroup, ...(saysBombay(text) && { bombay: true }) };
    };
    return this.read('bloodGroup', parse, 'bloodGroup');
  }

  pincode(): string | null {
    const cause = this.text('pincode') === '0' ? undefined : 'pincode';
    return this.read('pincode', readPincode, cause) ?? this.read('address', findPincode);
  }
}
