import { lazy, type ReactNode } from 'react';
import { useAccess } from '../../session/use-session';
import { Loaded } from '../../ui/loaded';
import { NearMe } from './near-me';

const Console = lazy(() => import('../console/console'));

/** Administrators get the console, which no member has to download. */
export default function DashboardPage(): ReactNode {
  return (
    <Loaded query={useAccess()} page>
      {({ code }) => (code === 'ADMIN' ? <Console /> : <NearMe />)}
    </Loaded>
  );
}
