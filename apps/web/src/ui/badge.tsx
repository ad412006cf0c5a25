import type { ReactNode } from 'react';
import { classes } from './classes';
import type { Tone } from './tone';

interface Props {
  tone?: Tone;
  live?: boolean;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', live, children }: Props): ReactNode {
  return <span className={classes('badge', `tone-${tone}`, live && 'badge-live')}>{children}</span>;
}
