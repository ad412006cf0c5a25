import type { Dispatch } from '@reduxjs/toolkit';
import { createApi, type BaseQueryFn } from '@reduxjs/toolkit/query/react';
import type { PublicCallName } from '@veersetu/contracts/calls';
import routes from 'virtual:call-routes';
import { sessionChanged } from '../session/session-slice';
import { forgetSession, storedSession } from '../session/session-storage';
import { exchange } from './exchange';
import { CallError, failureOf, type Failure } from './failure';
import { toHttp } from './to-http';
import { uploadMoved } from './upload-slice';

export interface Read {
  name: PublicCallName;
  input: object;
  lasting?: boolean;
}

/** The one way out to the server. Only "your session is not valid" signs the member out. */
export async function perform(
  name: PublicCallName,
  input: object,
  dispatch: Dispatch,
): Promise<unknown> {
  const [route, cookie] = [routes[name], storedSession()?.cookie];
  try {
    return await exchange(toHttp(route, input, cookie), route.seconds, (percent) =>
      dispatch(uploadMoved(percent)),
    );
  } catch (error) {
    const refused = error instanceof CallError && error.failure.code === 'UNAUTHENTICATED';
    // A late refusal of an old session must not end the one that has replaced it.
    if (refused && cookie && cookie === storedSession()?.cookie) {
      forgetSession();
      dispatch(sessionChanged({ endedBy: 'server' }));
    }
    throw error;
  }
}

const baseQuery: BaseQueryFn<Read, unknown, Failure> = ({ name, input }, { dispatch }) =>
  perform(name, input, dispatch).then(
    (data) => ({ data }),
    (error: unknown) => ({ error: failureOf(error) }),
  );

export const api = createApi({
  baseQuery,
  tagTypes: ['Changing'],
  refetchOnReconnect: true,
  endpoints: (build) => ({
    read: build.query<unknown, Read>({
      query: (read) => read,
      providesTags: (_data, _error, { lasting }) => (lasting ? [] : ['Changing']),
    }),
  }),
});
