import { Droplet, HandCoins, HandHeart, LockKeyhole, MapPin } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useLocation } from 'react-router-dom';
import { PATHS } from '../../app/paths';
import { useAppSelector } from '../../app/store';
import { pendingReturn } from '../../session/return-path';
import { useSignedIn } from '../../session/use-session';
import { ButtonLink } from '../../ui/button';
import { Helpline } from '../../ui/helpline';
import { Notice } from '../../ui/notice';
import { PageTitle } from '../../ui/page-title';
import { ArchCard, EntrancePage } from './arch-card';
import { landingPath } from './landing';
import { LoginForm } from './login-form';
import { justSignedUp } from './mailed-note';

const PROMISES = [
  ['near', MapPin],
  ['private', LockKeyhole],
  ['free', HandCoins],
] as const;

function Landing(): ReactNode {
  const { t } = useTranslation(['auth', 'common']);
  return (
    <div className="page container hero">
      <div className="hero-words">
        <PageTitle>{t('common:tagline')}</PageTitle>
        <div className="actions">
          <ButtonLink to={PATHS.emergency} size="large" icon={Droplet}>
            {t('common:askForBlood')}
          </ButtonLink>
          <ButtonLink to={PATHS.join} size="large" variant="secondary" icon={HandHeart}>
            {t('common:becomeDonor')}
          </ButtonLink>
        </div>
        <Helpline />
        <p className="lead">
          {t('landing.lead')} <Link to={PATHS.centres}>{t('landing.centres')}</Link>
        </p>
      </div>
      <ArchCard>
        <h2>{t('login.title')}</h2>
        <LoginForm />
      </ArchCard>
      <ul className="stack">
        {PROMISES.map(([promise, Icon]) => (
          <li key={promise} className="media">
            <span className="arch-icon tone-success">
              <Icon />
            </span>
            <p>
              <strong>{t(`landing.${promise}.title`)}</strong>
              <br />
              <span className="muted">{t(`landing.${promise}.text`)}</span>
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}

export default function LoginPage(): ReactNode {
  const { t } = useTranslation(['auth', 'common']);
  const sessionEnded = useAppSelector((state) => state.session.endedBy === 'server');
  // Whoever comes straight to this address may be in an emergency, whatever they opened earlier.
  const typedIn = useLocation().key === 'default';
  const [arrival] = useState({
    signedIn: useSignedIn(),
    fromLink: pendingReturn() !== undefined,
    signedUp: justSignedUp(),
  });

  if (arrival.signedIn) return <Navigate to={landingPath(true)} replace />;
  if (typedIn || (!arrival.fromLink && !arrival.signedUp)) return <Landing />;
  return (
    <EntrancePage
      title={t('login.toContinue')}
      lead={arrival.fromLink ? t('login.willReturn') : undefined}
    >
      {sessionEnded && <Notice tone="warning">{t('common:codes.UNAUTHENTICATED')}</Notice>}
      <LoginForm />
      <ButtonLink to={PATHS.emergency} variant="quiet" icon={Droplet}>
        {t('common:askForBlood')}
      </ButtonLink>
    </EntrancePage>
  );
}
