import type { PublicCallName } from '@veersetu/contracts/calls';
import { store } from '../app/store';
import { perform } from './api';
import type { Answer, Sent } from './call-types';
import { CallError } from './failure';
import { refreshReads } from './reads';
import { uploadMoved } from './upload-slice';

/** Makes a call that changes nothing, outside a render: a download, a check. */
export function ask<N extends PublicCallName>(name: N, input: Sent<N>): Promise<Answer<N>> {
  return perform(name, input) as Promise<Answer<N>>;
}

/**
 * Makes a call that changes something, then refreshes what the screen has read. It does so after a
 * failure too: a refusal often means that the screen was out of date, and a lost reply may hide a
 * change that was made.
 */
export async function send<N extends PublicCallName>(name: N, input: Sent<N>): Promise<Answer<N>> {
  try {
    return await ask(name, input);
  } catch (error) {
    const unknown = error instanceof CallError && error.failure.notYetKnown;
    if (!unknown) throw error;
    throw new CallError({ status: 503, code: unknown.safeToRepeat ? 'SEND_AGAIN' : 'CHECK_FIRST' });
  } finally {
    store.dispatch(uploadMoved(null));
    refreshReads();
  }
}
