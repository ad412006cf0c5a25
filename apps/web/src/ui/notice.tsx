import type { ReactNode } from 'react';
import { TONE_ICONS, type Tone } from './tone';

interface Props {
  tone?: Tone;
  title?: string;
  /** Has screen readers read it out when it appears. */
  announce?: boolean;
  children?: ReactNode;
}

export function Notice({ tone = 'neutral', title, announce, children }: Props): ReactNode {
  const Icon = TONE_ICONS[tone];
  return (
    <div className={`notice tone-${tone}`} role={announce ? 'alert' : undefined}>
      <Icon />
      <div className="stack-sm">
        {title && <strong>{title}</strong>}
        {children}
      </div>
    </div>
  );
}
