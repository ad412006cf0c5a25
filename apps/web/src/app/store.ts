import { configureStore } from '@reduxjs/toolkit';
import { setupListeners } from '@reduxjs/toolkit/query';
import { useSelector } from 'react-redux';
import { api } from '../api/api';
import { uploadSlice } from '../api/upload-slice';
import { popupSlice } from '../popups/popup-slice';
import { sessionSlice } from '../session/session-slice';

export const store = configureStore({
  reducer: {
    api: api.reducer,
    session: sessionSlice.reducer,
    popup: popupSlice.reducer,
    uploadPercent: uploadSlice.reducer,
  },
  // A downloaded file sits in the cache as a Blob.
  middleware: (defaults) => defaults({ serializableCheck: false }).concat(api.middleware),
  devTools: import.meta.env.DEV,
});

setupListeners(store.dispatch);

export const useAppSelector = useSelector.withTypes<ReturnType<typeof store.getState>>();
