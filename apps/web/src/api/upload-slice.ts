import { createSlice, type PayloadAction } from '@reduxjs/toolkit';

export const uploadSlice = createSlice({
  name: 'uploadPercent',
  initialState: null as number | null,
  reducers: { uploadMoved: (_, action: PayloadAction<number | null>) => action.payload },
});

export const { uploadMoved } = uploadSlice.actions;
