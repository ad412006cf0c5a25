import { valueSlice } from '../app/value-slice';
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

export const popupSlice = valueSlice<Popup | null>('popup', null);

export const popupShown = popupSlice.set;
