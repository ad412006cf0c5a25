import { localStore } from '../app/local-store';
import { pathTo } from '../app/path-to';
import { storedSession } from './session-storage';

const KEY = 'noEarlierAccount';

/** Opens the profile at the dialog that adds an e-mail address, or joins the account that has it. */
export const ADD_EMAIL = 'add-email';
export const addEmailPath = (): string => `${pathTo('profile')}?${ADD_EMAIL}`;

export const noteNoEarlierAccount = (): void => localStore.set(KEY, storedSession()?.uid ?? '');
export const saidNoEarlierAccount = (): boolean => localStore.get(KEY) === storedSession()?.uid;
