import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { storedSession } from './session-storage';

interface SessionState {
  uid?: string;
  /** Who ended the session that this tab had, if it had one. */
  endedBy?: 'member' | 'server';
}

export const sessionSlice = createSlice({
  name: 'session',
  initialState: (): SessionState => ({ uid: storedSession()?.uid }),
  reducers: { sessionChanged: (_, action: PayloadAction<SessionState>) => action.payload },
});

export const { sessionChanged } = sessionSlice.actions;
