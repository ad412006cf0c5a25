import type { AskedGift } from '@veersetu/domain/blood/components';
import { ruleFor, type DeferralReason } from '@veersetu/domain/eligibility/deferrals';
import { minWeightFor } from '@veersetu/domain/eligibility/eligibility';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { Loading } from '../../ui/loading';
import { Section } from '../../ui/section';
import { waitText } from './rules';

const DeferralDialog = lazy(() => import('./deferral-dialog'));

/** The commonest causes, one for each length of wait. The dialog has them all. */
const ASKED = [
  'fever',
  'aspirin',
  'antibiotics',
  'malaria',
  'dengue',
  'tattooOrPiercing',
  'hiv',
] as const satisfies DeferralReason[];

const PRESCREEN_ID = 'prescreen';

/** YES is in reach from the start, and must not carry a donor past a list that they have not read. */
export function showPrescreenIfAhead(): boolean {
  const list = document.getElementById(PRESCREEN_ID);
  if (!list || list.getBoundingClientRect().top < window.innerHeight / 2) return false;
  list.focus({ preventScroll: true });
  list.scrollIntoView();
  return true;
}

/** Read, not ticked, so that a donor to whom nothing applies loses no time. */
export function Prescreen({
  gift,
  onlyAdvises,
}: {
  gift: AskedGift;
  onlyAdvises?: boolean;
}): ReactNode {
  const { t } = useTranslation('prescreen');
  const [checking, setChecking] = useState(false);
  const asked = ASKED.filter((reason) => ruleFor(reason)?.gifts?.includes(gift) ?? true);
  return (
    <div id={PRESCREEN_ID} tabIndex={-1}>
      <Section title={t('title')}>
        <p>{t('lead', { kg: minWeightFor(gift) })}</p>
        <ul className="small">
          {asked.map((reason) => {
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
          {checking && (
            <DeferralDialog
              gift={gift}
              onlyAdvises={onlyAdvises}
              onClose={() => setChecking(false)}
            />
          )}
        </Suspense>
      </Section>
    </div>
  );
}
