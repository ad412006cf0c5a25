import { createHash } from 'node:crypto';
import { comparable } from '@veersetu/domain/input/text';

const ID_LENGTH = 16;
/** Words by which the list's name for a centre differs from what people call its hospital. */
const FILLER = new Set('the and m s ms blood bank centre center hospital hospitals'.split(' '));

/** What tells one name from another. It is joined up, so that "G. B. Pant" and "GB Pant" agree. */
export const essenceOf = (name: string): string =>
  name
    .split(/[\s,/()-]+/)
    .map(comparable)
    .filter((word) => !FILLER.has(word))
    .join('');

/** Requests and partners refer to a centre, so its id must be the same in the next list. */
export const idOf = (...parts: string[]): string =>
  createHash('sha256').update(parts.map(comparable).join()).digest('hex').slice(0, ID_LENGTH);
