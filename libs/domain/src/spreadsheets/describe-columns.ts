import { parseGave } from './cells.js';
import { orderShownBy } from './dates.js';
import type { RawColumn } from './guess-columns.js';
import type { ColumnLayout, DateOrder, TableKind } from './table.js';

const SAMPLES = 3;
const SAMPLE_LENGTH = 60;
const MOST_WORDS = 30;

/** How a status is looked up among the organizer's answers. */
export const statusKey = (word: string): string => word.toLowerCase();

const only = <T>(items: Set<T>): T | undefined => (items.size === 1 ? [...items][0] : undefined);

/** Those of unknown meaning first, since they need an answer. An empty cell is a word too. */
function wordsIn(values: string[]): ColumnLayout['words'] {
  return [...Map.groupBy(values, statusKey).values()]
    .filter(([word = '']) => word.length <= SAMPLE_LENGTH)
    .map(([word = '', ...others]) => ({
      word,
      rows: others.length + 1,
      gave: word ? (parseGave(word) ?? null) : false,
    }))
    .sort(
      (one, other) =>
        Number(other.gave === null) - Number(one.gave === null) || other.rows - one.rows,
    )
    .slice(0, MOST_WORDS);
}

/**
 * What the sender is shown of each column, and which way round its dates are: as the column itself
 * shows, or else as the sender says, or else as the other columns show, or else as India writes them.
 */
export function describeColumns(
  columns: RawColumn[],
  kind: TableKind,
  answer: DateOrder | undefined,
): (Omit<ColumnLayout, 'meaning'> & { dateOrder: DateOrder })[] {
  const ordersIn = (values: string[]): DateOrder[] =>
    values.map(orderShownBy).filter((it) => it === 'dayFirst' || it === 'monthFirst');
  const shown = columns.map(({ values }) => new Set(ordersIn(values)));
  const ofFile = only(new Set(shown.flatMap((orders) => [...orders])));
  return columns.map(({ header, values }, index) => {
    const order = only(shown[index] ?? new Set<DateOrder>()) ?? answer ?? ofFile;
    const filled = values.values().filter(Boolean).take(SAMPLES);
    return {
      header,
      samples: filled.map((value) => value.slice(0, SAMPLE_LENGTH)).toArray(),
      ambiguousDate: order ? null : (values.find((it) => orderShownBy(it) === 'either') ?? null),
      words: kind.meanings.includes('donated') ? wordsIn(values) : [],
      dateOrder: order ?? 'dayFirst',
    };
  });
}
