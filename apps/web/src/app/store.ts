import { configureStore } from '@reduxjs/toolkit';
import { useSelector } from 'react-redux';
import { uploadSlice } from '../api/upload-slice';
import { popupSlice } from '../popups/popup-slice';
import { sessionSlice } from '../session/session-slice';

export const store = configureStore({
  reducer: {
    session: sessionSlice.reducer,
    popup: popupSlice.reducer,
    uploadPercent: uploadSlice.reducer,
  },
  devTools: import.meta.env.DEV,
});

export const useAppSelector = useSelector.withTypes<ReturnType<typeof store.getState>>();
