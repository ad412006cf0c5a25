import type { AskedGift } from '@veersetu/domain/blood/components';
import type { DeferralReason } from '@veersetu/domain/eligibility/deferrals';
import { HEALTH_ADVICE } from '@veersetu/domain/eligibility/eligibility';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { Loading } from '../../ui/loading';
import { Section } from '../../ui/section';
import { ruleFor, waitText } from './rules';

const DeferralDialog = lazy(() => import('./deferral-dialog'));

/** The commonest causes, one for each length of wait. The dialog has them all. */
const ASKED = [
  'fever',
  'antibiotics',
  'malaria',
  'dengue',
  'tattooOrPiercing',
  'hiv',
] as const satisfies DeferralReason[];

/** Read, not ticked, so that a donor to whom nothing applies loses no time. */
export function Prescreen({ gift }: { gift: AskedGift }): ReactNode {
  const { t } = useTranslation('prescreen');
  const [checking, setChecking] = useState(false);
  const kg = gift === 'wholeBlood' ? HEALTH_ADVICE.minWeightKg : HEALTH_ADVICE.minApheresisWeightKg;
  return (
    <Section title={t('title')}>
      <p>{t('lead', { kg })}</p>
      <ul className="small">
        {ASKED.map((reason) => {
          const rule = ruleFor(reason);
          return (
            <li key={reason}>
              <strong>{rule && waitText(rule.wait)}:</strong> {t(`asked.${reason}`)}
            </li>
          );
        })}
      </ul>
      <Button variant="secondary" size="small" onClick={() => setChecking(true)}>
        {t('check')}
      </Button>
      <Suspense fallback={<Loading />}>
        {checking && <DeferralDialog gift={gift} onClose={() => setChecking(false)} />}
      </Suspense>
    </Section>
  );
}
