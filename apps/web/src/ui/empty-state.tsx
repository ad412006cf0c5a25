import type { ReactNode } from 'react';
import calm from '../art/calm.svg';

interface Props {
  title: string;
  text?: string;
  picture?: string;
  children?: ReactNode;
}

export function EmptyState({ title, text, picture = calm, children }: Props): ReactNode {
  return (
    <div className="state stack-sm centred">
      <img src={picture} alt="" width={160} height={160} />
      <p>
        <strong>{title}</strong>
      </p>
      {text && <p className="muted">{text}</p>}
      {children}
    </div>
  );
}
