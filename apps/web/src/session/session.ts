import { forgetReads } from '../api/reads';
import { ask } from '../api/send';
import { store } from '../app/store';
import { PATHS } from '../app/paths';
import { dropAllDrafts } from '../drafts/draft-store';
import { dropPage } from '../features/pledge/offline/kept-page';
import { forgetReturn } from './return-path';
import { sessionChanged } from './session-slice';
import { forgetSession, storedSession, storeSession } from './session-storage';

function adoptStoredSession(): void {
  const uid = storedSession()?.uid;
  store.dispatch(sessionChanged(uid ? { uid } : { endedBy: 'member' }));
  forgetReads();
}

export function signIn({ key, cookie }: { key: string; cookie: string }): void {
  storeSession({ uid: key, cookie });
  adoptStoredSession();
}

/** For a session whose account is gone, on a page that is to stay. */
export function dropSession(): void {
  forgetSession();
  adoptStoredSession();
}

/** Leaves nothing of the member on the device, even when the server cannot be reached. */
export async function leave(to: string, toldServer?: Promise<unknown>): Promise<void> {
  forgetSession();
  forgetReturn();
  await Promise.allSettled([toldServer, dropAllDrafts(), dropPage()]);
  // A fresh page also empties the memory.
  window.location.assign(to);
}

export const signOut = (): Promise<void> => leave(PATHS.login, ask('logout', {}));

export function followOtherTabs(): void {
  window.addEventListener('storage', () => {
    if (storedSession()?.uid !== store.getState().session.uid) adoptStoredSession();
  });
}
