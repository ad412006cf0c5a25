import type { ReactNode } from 'react';
import { Helpline } from './helpline';

/**
 * A page's main action, with the helpline's number. On a phone they stay at the foot of the screen,
 * so a page has one. They keep their place in the order of reading and of focus.
 */
export function InReach({ children }: { children?: ReactNode }): ReactNode {
  return (
    <div className="in-reach">
      {children}
      <Helpline />
    </div>
  );
}
