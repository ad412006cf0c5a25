import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Tone } from '../ui/tone';

export interface Popup {
  tone: Tone;
  title: string;
  text: string;
  /** How long it stays; `TIMINGS.popup` unless given. */
  ms?: number;
  /** Where to go when it closes. */
  then?: string;
}

export const popupSlice = createSlice({
  name: 'popup',
  initialState: null as Popup | null,
  reducers: {
    popupShown: (_, action: PayloadAction<Popup>) => action.payload,
    popupClosed: () => null,
  },
});

export const { popupShown, popupClosed } = popupSlice.actions;
