import { localStore } from '../app/local-store';
import { dropPage } from '../features/pledge/offline/kept-page';

export interface Session {
  uid: string;
  cookie: string;
}

const UID_KEY = 'uid';

/** Signed in means: `uid` names an entry, and that entry holds the session's value. */
export function storedSession(): Session | undefined {
  const uid = localStore.get(UID_KEY);
  const cookie = uid && localStore.get(uid);
  return uid && cookie ? { uid, cookie } : undefined;
}

export function forgetSession(): void {
  const uid = localStore.get(UID_KEY);
  if (uid) localStore.remove(uid);
  localStore.remove(UID_KEY);
  void dropPage();
}

export function storeSession({ uid, cookie }: Session): void {
  forgetSession();
  localStore.set(uid, cookie);
  localStore.set(UID_KEY, uid);
}
