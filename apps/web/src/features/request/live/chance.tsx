import type { RequestView } from '@veersetu/contracts/calls/request-views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { PATHS } from '../../../app/paths';
import { Notice } from '../../../ui/notice';

/** Each word holds from this chance up. There is no "certain", since nothing here is. */
const LIKELY = 0.8;
const UNCERTAIN = 0.4;

const outlookOf = (chance: number): 'likely' | 'uncertain' | 'unlikely' =>
  chance >= LIKELY ? 'likely' : chance >= UNCERTAIN ? 'uncertain' : 'unlikely';

/** Only while donors are sought. Every other state says for itself what to expect. */
export function Chance({
  request: { state, chanceOfFilling, pinCode },
}: {
  request: RequestView;
}): ReactNode {
  const { t } = useTranslation('request');
  if (state !== 'searching' || chanceOfFilling === null) return null;
  const outlook = outlookOf(chanceOfFilling);
  return (
    <Notice tone={outlook === 'likely' ? 'neutral' : 'warning'} title={t(`chance.${outlook}`)}>
      <p>{t(`chance.${outlook}Next`)}</p>
      {outlook !== 'likely' && (
        <Link to={`${PATHS.centres}?pincode=${pinCode}`}>{t('chance.centres')}</Link>
      )}
      <p className="muted small">{t('chance.estimate')}</p>
    </Notice>
  );
}
