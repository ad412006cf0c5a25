import {
  DEFERRAL_RULES,
  type DeferralReason,
  type Wait,
} from '@veersetu/domain/eligibility/deferrals';
import { DONOR_AGE, HEALTH_ADVICE } from '@veersetu/domain/eligibility/eligibility';
import { Cake, Droplet, HeartPulse, Weight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Points } from '../../ui/article';
import { Section } from '../../ui/section';

const REQUIREMENTS = [
  ['age', Cake],
  ['weight', Weight],
  ['haemoglobin', Droplet],
  ['pressure', HeartPulse],
] as const;

export function Requirements(): ReactNode {
  const { t } = useTranslation('health');
  const rules = { ...HEALTH_ADVICE, age: DONOR_AGE };
  return (
    <Section plain title={t('basics.title')}>
      <Points
        points={REQUIREMENTS.map(([it, icon]) => ({
          icon,
          title: t(`basics.${it}.title`, rules),
          text: t(`basics.${it}.text`, rules),
        }))}
      />
    </Section>
  );
}

/** The deferrals that `keep` picks, under the wait that each brings. */
export function Waits({
  keep,
}: {
  keep: (reason: DeferralReason, permanent: boolean) => boolean;
}): ReactNode {
  const { t } = useTranslation(['health', 'prescreen']);
  function heading(wait: Wait): string {
    if (typeof wait === 'string') return t(`wait.${wait}`);
    if ('days' in wait) return t('wait.days', wait);
    return 'months' in wait ? t('wait.months', wait) : t('wait.afterDelivery', wait);
  }

  return (
    <ul className="rows">
      {DEFERRAL_RULES.toReversed().map(({ wait, reasons }) => {
        const kept = reasons.filter((reason) => keep(reason, wait === 'permanent'));
        if (kept.length === 0) return null;
        return (
          <li key={reasons[0]}>
            <strong>{heading(wait)}</strong>
            <p className="muted">
              {kept.map((reason) => t(`prescreen:causes.${reason}`)).join('\u00a0· ')}
            </p>
          </li>
        );
      })}
    </ul>
  );
}

export function Precautions(): ReactNode {
  const { t } = useTranslation('health');
  return (
    <div className="pair">
      {(['before', 'after'] as const).map((when) => (
        <Section key={when} title={t(`care.${when}.title`)}>
          <ul>
            {(['first', 'second', 'third', 'fourth'] as const).map((it) => (
              <li key={it}>{t(`care.${when}.${it}`)}</li>
            ))}
          </ul>
        </Section>
      ))}
    </div>
  );
}
