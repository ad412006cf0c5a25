import { i18n } from './i18n';

const PLACES = {
  line: /^line (?<line>\d+)$/,
  sheetRow: /^sheet (?<name>.*), row (?<line>\d+)$/,
  sheet: /^sheet "(?<name>.*)"$/,
  column: /^column "(?<name>.*)"$/,
} as const;

/** The API names a part of a spreadsheet in English, like "line 7". This says it in the reader's language. */
export function tablePlace(where: string): string {
  for (const kind of Object.keys(PLACES) as (keyof typeof PLACES)[]) {
    const parts = PLACES[kind].exec(where)?.groups;
    if (parts) return i18n.t(`table.places.${kind}`, { name: parts.name, line: parts.line });
  }
  return where;
}
