import { BellRing, ClipboardPen, Handshake, ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useSite } from '../../api/use-site';
import { pathTo } from '../../app/path-to';
import checklist from '../../art/checklist.svg';
import hospital from '../../art/hospital.svg';
import rapidPass from '../../art/rapidpass.svg';
import sickleCell from '../../art/sickle-cell.svg';
import thanks from '../../art/thanks.svg';
import { formatNumber } from '../../i18n/format';
import { useRole } from '../../session/use-session';
import { ButtonLink } from '../../ui/button';
import { Section } from '../../ui/section';
import styles from './home.module.css';

const PEOPLE_IN_NEED_A_DAY = 1500;

const WAYS = [
  ['sickleCell', sickleCell],
  ['rapidPass', rapidPass],
  ['eligibility', checklist],
] as const;

const STEPS = [
  ['request', ClipboardPen],
  ['analyse', ScanSearch],
  ['inform', BellRing],
  ['connect', Handshake],
] as const;

export function WaysToHelp(): ReactNode {
  const { t } = useTranslation('home');
  return (
    <Section plain title={t('ways.title')}>
      <ul className="grid">
        {WAYS.map(([way, picture]) => (
          <li key={way} className="card card-link media">
            <img src={picture} alt="" width={88} height={88} />
            <div className="stack-sm">
              <h3>
                <Link to={pathTo(way)}>{t(`ways.${way}.title`)}</Link>
              </h3>
              <p className="muted small">{t(`ways.${way}.text`)}</p>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Workflow(): ReactNode {
  const { t } = useTranslation('home');
  return (
    <Section plain title={t('steps.title')}>
      <ol className={styles.bridge}>
        {STEPS.map(([step, Icon], index) => (
          <li key={step}>
            <Icon />
            <h3>
              {index + 1}. {t(`steps.${step}.title`)}
            </h3>
            <p className="small">{t(`steps.${step}.text`)}</p>
          </li>
        ))}
      </ol>
    </Section>
  );
}

export function About(): ReactNode {
  const { t } = useTranslation(['home', 'common']);
  return (
    <section className={styles.about}>
      <div className="stack-sm centred">
        <img src={thanks} alt="" width={160} height={160} />
        <p>
          <strong className={styles.figure}>{formatNumber(PEOPLE_IN_NEED_A_DAY)}</strong>{' '}
          {t('about.figure')}
        </p>
      </div>
      <div className="stack">
        <h2>{t('common:tagline')}</h2>
        <p>{t('about.text')}</p>
        <p>{t('about.name')}</p>
        <Link to={pathTo('about')}>{t('about.more')}</Link>
      </div>
    </section>
  );
}

export function Team(): ReactNode {
  const { t } = useTranslation('home');
  const team = useSite()?.team ?? [];
  if (team.length === 0) return null;
  return (
    <Section plain title={t('team')}>
      <ul className="grid">
        {team.map(({ name, role }) => (
          <li key={name} className="card media">
            <span className="arch-icon tone-warning" aria-hidden>
              {Array.from(name)[0]}
            </span>
            <div>
              <h3>{name}</h3>
              <p className="muted">{role}</p>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function WorkWithUs(): ReactNode {
  const { t } = useTranslation('home');
  const role = useRole();
  if (!role) return null;
  return (
    <section className={`card card-tinted ${styles.closing}`}>
      <img src={hospital} alt="" width={120} height={120} />
      <div className="stack">
        <h2>{t(`roles.${role}.title`)}</h2>
        <p>
          {t(`roles.${role}.text`)}{' '}
          <Link to={pathTo('dashboard')}>{t(`roles.${role}.dashboard`)}</Link>
        </p>
        <div className="actions">
          <ButtonLink
            variant="dark"
            to={pathTo(role === 'ADMIN' ? 'technicalContact' : 'registerOrganization')}
          >
            {t(`roles.${role}.action`)}
          </ButtonLink>
          <ButtonLink variant="secondary" to={pathTo('report')}>
            {t(`roles.${role}.report`)}
          </ButtonLink>
        </div>
      </div>
    </section>
  );
}
