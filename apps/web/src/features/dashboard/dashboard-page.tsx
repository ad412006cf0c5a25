import { lazy, type ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { PATHS } from '../../app/paths';
import { useAccess } from '../../session/use-session';
import { Loaded } from '../../ui/loaded';

const Console = lazy(() => import('../console/console'));

/** Administrators get the console, which no member has to download. */
export default function DashboardPage(): ReactNode {
  return (
    <Loaded query={useAccess()} page>
      {({ code }) => (code === 'ADMIN' ? <Console /> : <Navigate to={PATHS.centres} replace />)}
    </Loaded>
  );
}
