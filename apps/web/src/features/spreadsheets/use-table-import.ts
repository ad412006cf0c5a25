import type { TableReport } from '@veersetu/contracts/tables';
import type { ColumnLayout, DateOrder } from '@veersetu/domain/spreadsheets/table';
import { useState } from 'react';
import { CallError } from '../../api/failure';

/** The fields of a call that say how its file is to be read. */
export interface TableAnswers {
  mapping?: string;
  dateOrder?: DateOrder;
  statusWords?: string;
  allGave?: boolean;
}

interface Progress<Report> {
  file: File;
  columns: ColumnLayout[];
  answers: TableAnswers;
  /** What the import would do. It is there once the columns are settled. */
  report?: Report;
}

export interface TableImport<Report> {
  /** Undefined until a file is chosen. */
  progress: Progress<Report> | undefined;
  /** Rejects if the file is no table. */
  start: (file: File) => Promise<void>;
  settle: (answers: TableAnswers) => Promise<void>;
  backToColumns: () => void;
  reset: () => void;
}

/**
 * The steps of every import: a file, its columns (`ColumnsStep`), and what it would do. `preview`
 * is the import's call as a dry run. To import, make that call with `progress.file` and `.answers`.
 */
export function useTableImport<Report extends TableReport>(
  preview: (file: File, answers: TableAnswers) => Promise<Report>,
): TableImport<Report> {
  const [progress, setProgress] = useState<Progress<Report>>();

  async function start(picked: File): Promise<void> {
    setProgress(undefined);
    // A copy, so that what is imported is what was shown, even if the file is saved again.
    const file = new File([await picked.arrayBuffer()], picked.name);
    const { columns } = await preview(file, {}).catch((error: unknown) => {
      const columns = error instanceof CallError && error.failure.columns;
      if (!columns) throw error;
      return { columns };
    });
    setProgress({ file, columns, answers: {} });
  }

  async function settle(answers: TableAnswers): Promise<void> {
    if (!progress) return;
    const report = await preview(progress.file, answers);
    setProgress((now) => (now === progress ? { ...now, answers, report } : now));
  }

  return {
    progress,
    start,
    settle,
    backToColumns: () => setProgress((now) => now && { ...now, report: undefined }),
    reset: () => setProgress(undefined),
  };
}
