import { REMARKS } from '@veersetu/contracts/remarks';
import type { TableReport } from '@veersetu/contracts/tables';
import type { Remark } from '@veersetu/domain/spreadsheets/row-reader';
import { DATE_MEANINGS, MEANINGS } from '@veersetu/domain/spreadsheets/table';
import { StartupError } from '@veersetu/platform/settings/settings-from';

/** The flags of every import. */
export interface TableFlags {
  column?: string[];
  dateOrder?: string;
  encoding?: string;
  dryRun?: boolean;
  skipBadRows?: boolean;
}

function toEntry(flag: string): [header: string, meaning: string] {
  const [, header, typed] = /^(.+)=(\w+)$/.exec(flag) ?? [];
  const meaning = [...MEANINGS, 'ignore'].find((it) => it.toLowerCase() === typed?.toLowerCase());
  if (header && meaning) return [header, meaning];
  throw new StartupError(
    `--column ${flag}: write HEADER=MEANING, with one of ${MEANINGS.join(', ')} or ignore.`,
  );
}

export function tableFields({
  column = [],
  dateOrder,
  encoding,
}: TableFlags): Record<'mapping' | 'dateOrder' | 'encoding', string | undefined> {
  return { mapping: JSON.stringify(Object.fromEntries(column.map(toEntry))), dateOrder, encoding };
}

const describe = ({ where, column, value, cause, skipped }: Remark): string =>
  `${where}: ${column ? `${column} "${value}": ` : ''}${REMARKS[cause]} ` +
  (skipped ? '(row left out)' : '(value left out)');

/** On stderr, so that stdout holds only the result. */
export function printTableReport(
  { columns, ignored, remarks }: TableReport,
  { dryRun }: TableFlags,
): void {
  for (const { header, meaning, samples, ambiguousDate } of columns) {
    if (!meaning) continue;
    if (dryRun) console.error(`"${header}" is read as ${meaning}: ${samples.join(' | ')}`);
    if (ambiguousDate && DATE_MEANINGS.includes(meaning)) {
      console.error(
        `"${header}": ${ambiguousDate} is read day first. If that is wrong, pass --date-order monthFirst.`,
      );
    }
  }
  for (const remark of remarks) console.error(describe(remark));
  if (ignored.length > 0) console.error(`Not read: ${ignored.join(', ')}.`);
}
