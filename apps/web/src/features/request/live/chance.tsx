import type { RequestView } from '@veersetu/contracts/calls/request-views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { PATHS } from '../../../app/paths';
import { Notice } from '../../../ui/notice';

const LOW_CHANCE = 0.7;
/** Rounded down, and never ten in ten: nothing here is certain. */
const tenthsOf = (chance: number): number => Math.min(9, Math.floor(chance * 10));

/** Only while donors are sought. Every other state says for itself what to expect. */
export function Chance({
  request: { state, chanceOfFilling, pinCode },
}: {
  request: RequestView;
}): ReactNode {
  const { t } = useTranslation('request');
  if (state !== 'searching' || chanceOfFilling === null) return null;
  const isLow = chanceOfFilling < LOW_CHANCE;
  return (
    <Notice
      tone={isLow ? 'warning' : 'neutral'}
      title={t('chance.figure', { tenths: tenthsOf(chanceOfFilling) })}
    >
      {isLow && <p>{t('chance.low')}</p>}
      {isLow && <Link to={`${PATHS.centres}?pincode=${pinCode}`}>{t('chance.centres')}</Link>}
      <p className="muted small">{t('chance.estimate')}</p>
    </Notice>
  );
}
