// prettier-ignore
export const MEANINGS = [
  'name', 'surname', 'phone', 'email', 'bloodGroup', 'rh', 'birthDay', 'age', 'sex', 'ageAndSex',
  'lastDonation', 'monthsSinceDonation', 'daysSinceDonation', 'donationCount', 'firstDonation',
  'timestamp', 'donated', 'gift', 'date',
  'address', 'city', 'district', 'state', 'pincode', 'lat', 'lon',
  'category', 'components', 'apheresis', 'hours',
] as const;
/** What a column can hold. */
export type Meaning = (typeof MEANINGS)[number];

/** Those for which it matters whether the day or the month is first. */
export const DATE_MEANINGS: readonly Meaning[] = [
  'birthDay',
  'lastDonation',
  'firstDonation',
  'date',
];

export const DATE_ORDERS = ['dayFirst', 'monthFirst'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** One use of spreadsheets. Each needs a name in every row. */
export interface TableKind {
  of: 'people' | 'places';
  meanings: readonly Meaning[];
}

const PERSON = ['name', 'surname', 'phone', 'email', 'bloodGroup', 'rh'] as const;
const PLACE = ['address', 'city', 'district', 'state', 'pincode'] as const;

// prettier-ignore
export const TABLE_KINDS = {
  donors: { of: 'people', meanings: [
    ...PERSON, 'lastDonation', 'monthsSinceDonation', 'daysSinceDonation', 'birthDay', 'age', 'sex',
    'ageAndSex', 'pincode', 'city', 'district', 'address', 'timestamp', 'donationCount', 'firstDonation',
  ] },
  roster: { of: 'people', meanings: [...PERSON, 'donated', 'gift', 'date'] },
  centres: { of: 'places', meanings: [
    'name', ...PLACE, 'lat', 'lon', 'phone', 'category', 'components', 'apheresis', 'hours',
  ] },
  hospitals: { of: 'places', meanings: ['name', ...PLACE] },
} as const satisfies Record<string, TableKind>;
export type TableKindName = keyof typeof TABLE_KINDS;

export interface ColumnLayout {
  /** Unique in the file. A column that has none is called by its number, like "#3". */
  header: string;
  meaning: Meaning | null;
  samples: string[];
  /** A date of this column that could be read both ways, if nothing in the file shows which. */
  ambiguousDate: string | null;
  /** For a roster: the column's different values, and whether each is known to mean "gave". */
  words: { word: string; rows: number; gave: boolean | null }[];
}

export interface Cell {
  /** One tidy line. A workbook's date is ISO. */
  text: string;
  dateOrder: DateOrder;
}

export interface TableRow {
  /** "line 7", or "sheet Donors, row 7". */
  where: string;
  line: number;
  /** The filled cells of each meaning, from left to right. */
  cells: Partial<Record<Meaning, Cell[]>>;
  /** The filled cells of the other columns. */
  unread: string[];
  /** An unquoted comma has moved values under the wrong headers. */
  isShifted: boolean;
}

export interface Table {
  rows: TableRow[];
  columns: ColumnLayout[];
  /** The columns and sheets that were not read, to tell the sender. */
  ignored: string[];
}
