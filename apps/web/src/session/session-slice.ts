import { valueSlice } from '../app/value-slice';
import { storedSession } from './session-storage';

interface SessionState {
  uid?: string;
  /** Who ended the session that this tab had, if it had one. */
  endedBy?: 'member' | 'server';
}

export const sessionSlice = valueSlice<SessionState>('session', { uid: storedSession()?.uid });

export const sessionChanged = sessionSlice.set;
