const escaped = (typed: string): string => typed.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** A filter for text that holds what was typed, in any letter case. Typed text is never a pattern. */
export const containing = (typed: string): RegExp => new RegExp(escaped(typed), 'i');

/** Long enough to be rare, and short enough to index every one that a text has. */
const FRAGMENT = 6;

/** What to store, in an indexed list, so that any part of these texts can be found without a scan. */
export const fragmentsOf = (...texts: (string | null | undefined)[]): string[] => [
  ...new Set(
    texts.flatMap((text) => {
      const letters = Array.from(text?.toLowerCase() ?? '');
      return letters.map((_, start) => letters.slice(start, start + FRAGMENT).join(''));
    }),
  ),
];

/**
 * Narrows a search to the documents whose `fragments` may hold all that was typed, and those that
 * have none yet. It lets through more than match, so use it together with `containing`.
 */
export function mayHold(...typed: string[]): { $or: { fragments: object | null }[] } {
  const telling = typed.flatMap((text): (string | RegExp)[] => {
    const whole = fragmentsOf(text).filter((it) => Array.from(it).length === FRAGMENT);
    if (whole.length === 0) return [new RegExp(`^${escaped(text.toLowerCase())}`)];
    // MongoDB tries the index with each, and goes on with the one that proves rarest.
    return whole.filter((_, at) => at % (FRAGMENT / 2) === 0 || at === whole.length - 1);
  });
  return { $or: [{ fragments: { $all: telling } }, { fragments: null }] };
}
