import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { TONE_ICONS, type Tone } from './tone';

interface Props {
  title: string;
  tone?: Tone;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser traps the focus, and Escape closes it. */
export function Dialog({ title, tone, onClose, children }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const Icon = tone && TONE_ICONS[tone];

  // Closing before the element leaves the page is what hands the focus back to its opener.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog ref={ref} className="dialog" aria-labelledby={titleId} onCancel={onClose}>
      <div className="stack">
        <div className="media">
          {Icon && (
            <span className={`arch-icon tone-${tone}`}>
              <Icon />
            </span>
          )}
          <h2 id={titleId}>{title}</h2>
        </div>
        {children}
      </div>
    </dialog>
  );
}
