import type { Need } from '@veersetu/contracts/calls/request-views';
import { lazy, Suspense, type ReactNode } from 'react';

const CentreVisit = lazy(() =>
  import('../centres/centre-visit').then((it) => ({ default: it.CentreVisit })),
);

/** Its code and its texts load only for a need whose centre has said something. */
export const NeedCentre = ({ need: { centre, hospitalName } }: { need: Need }): ReactNode =>
  centre && (
    <Suspense>
      <CentreVisit centre={centre} hospital={hospitalName} />
    </Suspense>
  );
