import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';
import { PATHS } from '../app/paths';
import { useAppSelector } from '../app/store';
import { TIMINGS } from '../app/timings';
import { TimedDialog } from '../popups/timed-dialog';
import { Disclosure } from '../ui/disclosure';
import { Page } from '../ui/page';
import { rememberReturn } from './return-path';
import { forgetSession } from './session-storage';

/** Stands in for a members' screen: notes where the person was going, and leads to the login. */
export function SignInNeeded({ fromMail }: { fromMail?: boolean }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const endedBy = useAppSelector((state) => state.session.endedBy);

  useEffect(() => {
    if (endedBy === 'member') return;
    forgetSession();
    rememberReturn(pathname + search);
  }, [endedBy, pathname, search]);

  if (endedBy) return <Navigate to={PATHS.login} replace />;
  return (
    <Page title={t('session.signIn')}>
      <TimedDialog
        tone={fromMail ? 'neutral' : 'warning'}
        title={t(fromMail ? 'session.signIn' : 'session.invalidAccess')}
        text={t('session.signInToProceed')}
        buttonLabel={t('nav.login')}
        ms={TIMINGS.forcedLogout}
        onDone={() => void navigate(PATHS.login, { replace: true })}
        footer={<Disclosure summary={t('session.why')}>{t('session.because')}</Disclosure>}
      />
    </Page>
  );
}
