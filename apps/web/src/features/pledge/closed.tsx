import { useEffect, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { pathTo } from '../../app/path-to';
import { TIMINGS } from '../../app/timings';
import calm from '../../art/calm.svg';
import thanks from '../../art/thanks.svg';
import { formatDay } from '../../i18n/format';
import { useWording } from '../../i18n/use-wording';
import { useSignedIn } from '../../session/use-session';
import { Button, ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Outcome } from '../../ui/outcome';
import type en from './locales/en.json';

export const BARRIER_CODES = {
  tooYoung: 'TOO_YOUNG',
  tooOld: 'TOO_OLD',
  resting: 'RESTING',
  deferred: 'DEFERRED',
} as const;

interface Props {
  code: keyof typeof en.closed.because;
  eligibleFrom?: string | null;
  shelf?: boolean;
  children?: ReactNode;
}

/** Why this member cannot answer this request. It leads home unless asked to stay. */
export function Closed({ code, eligibleFrom, shelf, children }: Props): ReactNode {
  const t = useWording('pledge', shelf && 'appeal');
  const navigate = useNavigate();
  const home = pathTo(useSignedIn() ? 'home' : 'login');
  const [leaving, setLeaving] = useState(true);
  const aboutRequest = code.includes('REQUEST');

  useEffect(() => {
    if (!leaving) return undefined;
    const timer = setTimeout(() => void navigate(home, { replace: true }), TIMINGS.closedRedirect);
    return () => clearTimeout(timer);
  }, [leaving, home, navigate]);

  return (
    <Outcome
      picture={aboutRequest ? calm : thanks}
      title={t(aboutRequest ? 'closed.title' : 'closed.notNow')}
      text={t(`closed.because.${code}`)}
    >
      {eligibleFrom && (
        <Notice tone="success">{t('closed.from', { day: formatDay(eligibleFrom) })}</Notice>
      )}
      {children}
      <ButtonLink to={home}>{t('common:goHome')}</ButtonLink>
      {leaving && (
        <Button variant="quiet" onClick={() => setLeaving(false)}>
          {t('closed.stay')}
        </Button>
      )}
    </Outcome>
  );
}
