import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation, useSearchParams } from 'react-router-dom';
import { useCall } from '../api/use-call';
import { pathTo } from '../app/path-to';
import { PATHS } from '../app/paths';
import type { Screen } from '../app/screen';
import { TIMINGS } from '../app/timings';
import brokenBridge from '../art/broken-bridge.svg';
import { ButtonLink } from '../ui/button';
import { Loaded } from '../ui/loaded';
import { Outcome } from '../ui/outcome';
import { forgetReturn, pendingReturn } from './return-path';
import { SignInNeeded } from './sign-in-needed';
import { useAccess, useSignedIn, useAccount } from './use-session';
import { useSessionWatcher } from './use-session-watcher';

interface Props {
  screen: Screen;
  children: ReactNode;
}

function AdministratorsOnly({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const access = useAccess();
  const check = useCall('checkAdministrator', access.data?.code === 'ADMIN' ? {} : undefined, {
    lasting: true,
  });
  if (access.data?.code === 'USER') {
    return (
      <Outcome picture={brokenBridge} title={t('session.adminsOnly')} text={t('codes.FORBIDDEN')}>
        <ButtonLink to={pathTo('home')}>{t('goHome')}</ButtonLink>
      </Outcome>
    );
  }
  return (
    <Loaded<unknown> query={access.data ? check : access} page>
      {() => children}
    </Loaded>
  );
}

function Watched({ screen, children }: Props): ReactNode {
  const { pathname, search } = useLocation();
  const suspended = useAccount().data?.suspended;
  useSessionWatcher(screen.watchClosely ? TIMINGS.sessionCheckClose : TIMINGS.sessionCheck);
  useEffect(() => {
    if (pendingReturn() === pathname + search) forgetReturn();
  }, [pathname, search]);
  if (suspended && pathname !== PATHS.myData) return <Navigate to={PATHS.myData} replace />;
  return screen.access === 'admin' ? <AdministratorsOnly>{children}</AdministratorsOnly> : children;
}

export function Guard({ screen, children }: Props): ReactNode {
  const signedIn = useSignedIn();
  const [search] = useSearchParams();
  if (screen.access === 'anyone' || (screen.orToken && search.has('t'))) return children;
  if (!signedIn) return <SignInNeeded fromMail={screen.fromMail} />;
  return <Watched screen={screen}>{children}</Watched>;
}
