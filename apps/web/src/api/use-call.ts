import type { PublicCallName } from '@veersetu/contracts/calls';
import { useEffect, useMemo } from 'react';
import useSWR, { unstable_serialize as serialize } from 'swr';
import type { Answer, Sent } from './call-types';
import { failureOf, type Failure } from './failure';
import { fetchRead, noteReader } from './reads';

export interface Query<Data> {
  data: Data | undefined;
  failure: Failure | undefined;
  fetching: boolean;
  retry: () => void;
}

interface Options {
  /** Reads again this often while the screen is in view. */
  everyMs?: number;
  /** The answer is not changed by what the member does, so it is read once. */
  lasting?: boolean;
  /** Shows the answer to the previous input until the new one arrives. */
  keepPrevious?: boolean;
}

/** Reads from the server. With `undefined` for its input, it waits. */
export function useCall<N extends PublicCallName>(
  name: N,
  input: Sent<N> | undefined,
  { everyMs, lasting, keepPrevious }: Options = {},
): Query<Answer<N>> & { readAgain: () => Promise<unknown> } {
  const read = input ? { name, input, lasting } : null;
  const { data, error, isValidating, mutate } = useSWR<unknown, unknown>(read, fetchRead, {
    dedupingInterval: 0,
    keepPreviousData: keepPrevious,
    refreshInterval: everyMs,
    revalidateIfStale: !lasting,
    revalidateOnFocus: everyMs !== undefined,
    // SWR stops polling at a failure, and leaves the next try to this.
    onErrorRetry(_error, _key, _options, revalidate) {
      if (everyMs) setTimeout(() => void revalidate({ dedupe: true }), everyMs);
    },
  });
  const key = serialize(read);
  useEffect(() => noteReader(key), [key]);
  return {
    data: (input && data) as Answer<N> | undefined,
    failure: useMemo(() => (error === undefined ? undefined : failureOf(error)), [error]),
    fetching: isValidating,
    retry: () => void mutate(),
    readAgain: () => mutate(),
  };
}
