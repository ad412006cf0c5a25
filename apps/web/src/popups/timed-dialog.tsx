import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import type { Tone } from '../ui/tone';

interface Props {
  tone: Tone;
  title: string;
  text: string;
  ms: number;
  buttonLabel?: string;
  onDone: () => void;
  /** Shown under the button. Using it stops the clock, so that it can be read. */
  footer?: ReactNode;
}

/** Moves on by itself after `ms`, or at once when asked. */
export function TimedDialog(props: Props): ReactNode {
  const { tone, title, text, ms, buttonLabel, onDone, footer } = props;
  const { t } = useTranslation();
  const [held, setHeld] = useState(false);
  const timeUp = useEffectEvent(onDone);

  useEffect(() => {
    if (held) return undefined;
    const timer = setTimeout(timeUp, ms);
    return () => clearTimeout(timer);
  }, [ms, held]);

  return (
    <Dialog title={title} tone={tone} onClose={onDone}>
      <p>{text}</p>
      <Button variant={tone === 'success' ? 'positive' : 'primary'} onClick={onDone}>
        {buttonLabel ?? t('ok')}
      </Button>
      {footer && <div onClick={() => setHeld(true)}>{footer}</div>}
    </Dialog>
  );
}
