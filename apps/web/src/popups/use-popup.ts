import { useCallback } from 'react';
import { useDispatch } from 'react-redux';
import { popupShown, type Popup } from './popup-slice';

export function usePopup(): (popup: Popup) => void {
  const dispatch = useDispatch();
  return useCallback((popup) => void dispatch(popupShown(popup)), [dispatch]);
}
