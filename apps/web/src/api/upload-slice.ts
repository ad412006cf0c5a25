import { valueSlice } from '../app/value-slice';

export const uploadSlice = valueSlice<number | null>('uploadPercent', null);

export const uploadMoved = uploadSlice.set;
