export interface SheetRow {
  /** Counted from 1, as an editor or a spreadsheet shows it. */
  line: number;
  cells: string[];
}

export interface Sheet {
  name?: string;
  rows: SheetRow[];
}
