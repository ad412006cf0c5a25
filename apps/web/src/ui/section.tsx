import { useId, type ReactNode } from 'react';
import { classes } from './classes';

interface Props {
  title: string;
  /** Without the card around it, for content that is cards itself. */
  plain?: boolean;
  action?: ReactNode;
  children: ReactNode;
}

export function Section({ title, plain, action, children }: Props): ReactNode {
  const titleId = useId();
  return (
    <section className={classes('stack', !plain && 'card')} aria-labelledby={titleId}>
      <div className="cluster spread">
        <h2 id={titleId}>{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}
