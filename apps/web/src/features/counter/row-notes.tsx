import type { CounterRow, DonorWarning } from '@veersetu/contracts/calls/counter';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatClock, formatDay, formatTime } from '../../i18n/format';
import { Notice } from '../../ui/notice';

function Warning({ barrier, until }: NonNullable<DonorWarning>): ReactNode {
  const { t } = useTranslation('counter');
  if (until === 'permanent') return t('warning.permanent');
  const day = until ? formatDay(until) : '';
  return t(until && barrier === 'deferred' ? 'warning.until' : `warning.${barrier}`, { day });
}

/** Why a donor has come, when, and what stands in their way. */
export function RowNotes({ row }: { row: CounterRow }): ReactNode {
  const { t } = useTranslation(['counter', 'common']);
  const { comesFor, patientName: name, gift, arriveBy, arrivedAt, status, warning } = row;
  const isMissed = status === 'coming' && row.pledgeStatus !== 'pledged' && !row.saysDonated;
  const parts = [
    t(comesFor === 'patient' && !name ? 'for.unnamed' : `for.${comesFor}`, { name }),
    gift !== 'wholeBlood' && t(`common:gifts.${gift}`),
    arrivedAt
      ? t('arrived', { time: formatClock(arrivedAt) })
      : arriveBy && t('due', { time: formatTime(arriveBy) }),
  ];
  return (
    <>
      <p>{parts.filter(Boolean).join(' · ')}</p>
      {isMissed && <p className="muted small">{t('overdue')}</p>}
      {row.saysDonated && !row.vid && <Notice>{t('saysDonated')}</Notice>}
      {warning && (
        <Notice tone="warning">
          <p>
            <Warning {...warning} />
          </p>
        </Notice>
      )}
    </>
  );
}
