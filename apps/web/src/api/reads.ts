// SWR's cache of what has been read. RTK Query would do the same for 15 KB more on every page.
import type { PublicCallName } from '@veersetu/contracts/calls';
import { mutate, preload, unstable_serialize as serialize } from 'swr';
import { TIMINGS } from '../app/timings';
import { perform } from './api';
import type { Sent } from './call-types';

export interface Read {
  name: PublicCallName;
  input: object;
  lasting?: boolean;
}

export const fetchRead = ({ name, input }: Read): Promise<unknown> => perform(name, input);

const readers = new Map<string, { count: number; expiry?: ReturnType<typeof setTimeout> }>();

const isShown = (read: Read): boolean => (readers.get(serialize(read))?.count ?? 0) > 0;

function forget(which: (read: Read) => boolean): void {
  void mutate(which, undefined);
}

/** For an effect. An answer outlives its last reader only briefly, so no screen opens on an old one. */
export function noteReader(key: string): () => void {
  const entry = readers.get(key) ?? { count: 0 };
  readers.set(key, entry);
  entry.count++;
  clearTimeout(entry.expiry);
  return () => {
    if (--entry.count > 0) return;
    entry.expiry = setTimeout(() => {
      readers.delete(key);
      forget((read) => serialize(read) === key);
    }, TIMINGS.unusedRead);
  };
}

/** After a change: what is on the screen is read again, and the rest is forgotten. */
export function refreshReads(): void {
  forget((read) => !read.lasting && !isShown(read));
  void mutate((read: Read) => !read.lasting && isShown(read));
}

/** For a change of session. Reading waits until React has taken away what the change ends. */
export function forgetReads(): void {
  void mutate(() => true, undefined, { revalidate: false });
  setTimeout(() => void mutate(isShown));
}

/** Reads before a screen is drawn. Its `useCall` has the answer from the first render, and asks no more. */
export async function readAhead<N extends PublicCallName>(name: N, input: Sent<N>): Promise<void> {
  const read = { name, input };
  await mutate(read, await preload(read, fetchRead), { revalidate: false });
}
