import { isDeepStrictEqual } from 'node:util';

/** The update that turns `before` into `after`. It leaves alone a field that a newer release added. */
export function changedFields<Document extends object>(
  before: Document,
  after: Document,
): Partial<Document> {
  const changed = Object.entries(after).filter(
    ([field, value]) => !isDeepStrictEqual(value, before[field as keyof Document]),
  );
  return Object.fromEntries(changed) as Partial<Document>;
}
