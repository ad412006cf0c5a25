import { Factory, Hourglass, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { pathTo } from '../../app/path-to';
import thanks from '../../art/thanks.svg';
import { Article, Points } from '../../ui/article';
import { ButtonLink } from '../../ui/button';
import { Section } from '../../ui/section';
import { CompatibilityTable } from './compatibility-table';
import { Precautions, Requirements, Waits } from './facts';

const REASONS = [
  ['lives', UsersRound],
  ['source', Factory],
  ['keeps', Hourglass],
] as const;
const VISIT = ['registration', 'screening', 'donation', 'refreshment'] as const;

export default function AwarenessPage(): ReactNode {
  const { t } = useTranslation('health');
  return (
    <Article
      title={t('aware.title')}
      lead={t('aware.lead')}
      picture={thanks}
      actions={
        <ButtonLink to={pathTo('profile')} size="large">
          {t('aware.profile')}
        </ButtonLink>
      }
    >
      <Section plain title={t('aware.why')}>
        <Points
          points={REASONS.map(([it, icon]) => ({
            icon,
            title: t(`aware.${it}.title`),
            text: t(`aware.${it}.text`),
          }))}
        />
      </Section>
      <Requirements />
      <div className="halves">
        <Section title={t('aware.temporary')}>
          <Waits keep={(_, permanent) => !permanent} />
          <Link to={pathTo('eligibility')}>{t('eligibility.jump')}</Link>
        </Section>
        <Section title={t('visit.title')}>
          <ol className="steps">
            {VISIT.map((step) => (
              <li key={step}>
                <strong>{t(`visit.${step}.title`)}</strong>
                <p className="muted">{t(`visit.${step}.text`)}</p>
              </li>
            ))}
          </ol>
        </Section>
      </div>
      <Precautions />
      <Section plain title={t('table.title')}>
        <p>{t('table.lead')}</p>
        <CompatibilityTable />
        <p className="muted small">{t('table.bombay')}</p>
      </Section>
    </Article>
  );
}
