import { skipToken } from '@reduxjs/toolkit/query/react';
import type { PublicCallName } from '@veersetu/contracts/calls';
import { api } from './api';
import type { Answer, Sent } from './call-types';
import type { Failure } from './failure';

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
  const result = api.useReadQuery(input ? { name, input, lasting } : skipToken, {
    pollingInterval: everyMs,
    skipPollingIfUnfocused: true,
    refetchOnFocus: everyMs !== undefined,
    refetchOnMountOrArgChange: !lasting,
  });
  return {
    data: (keepPrevious && input ? result.data : result.currentData) as Answer<N> | undefined,
    failure: result.error as Failure | undefined,
    fetching: result.isFetching,
    retry: () => void result.refetch(),
    // Asked during a read, `refetch` only joins that one, whose answer may be out of date.
    readAgain: () => (result.isFetching ? result.refetch().then(result.refetch) : result.refetch()),
  };
}
