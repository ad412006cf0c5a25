import type { ReactNode } from 'react';
import { useDispatch } from 'react-redux';
import { useNavigate } from 'react-router-dom';
import { useAppSelector } from '../app/store';
import { TIMINGS } from '../app/timings';
import { popupShown } from './popup-slice';
import { TimedDialog } from './timed-dialog';

export function PopupHost(): ReactNode {
  const popup = useAppSelector((state) => state.popup);
  const dispatch = useDispatch();
  const navigate = useNavigate();
  if (!popup) return null;

  const { then, ms = TIMINGS.popup, ...content } = popup;
  const close = (): void => {
    dispatch(popupShown(null));
    if (then) void navigate(then);
  };
  return <TimedDialog key={popup.text} {...content} ms={ms} onDone={close} />;
}
