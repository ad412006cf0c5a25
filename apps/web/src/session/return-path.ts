import { keepFor, kept, localStore } from '../app/local-store';
import { TIMINGS } from '../app/timings';

// Kept in storage, not in the address, so that it outlives the trip to the mailbox and a new tab.
const KEY = 'returnTo';

export function rememberReturn(path: string): void {
  keepFor(KEY, path, TIMINGS.returnLife);
}

/** Where the member was heading before sign-in or the profile came in the way. */
export function pendingReturn(): string | undefined {
  const path = kept(KEY);
  return typeof path === 'string' ? path : undefined;
}

export function forgetReturn(): void {
  localStore.remove(KEY);
}
