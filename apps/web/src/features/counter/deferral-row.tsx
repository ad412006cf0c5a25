import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDay } from '../../i18n/format';
import { ConfirmedButton } from '../../ui/confirmed-button';

interface Props {
  title: string;
  until: string | null;
  note?: string | null;
  lift: () => Promise<unknown>;
}

/** For the centre's staff and for administrators, the only ones who can lift it. */
export function DeferralRow({ title, until, note, lift }: Props): ReactNode {
  const { t } = useTranslation('counter');
  const length = until ? t('deferrals.until', { day: formatDay(until) }) : t('deferrals.permanent');
  return (
    <li className="cluster spread">
      <div>
        <strong>{title}</strong>
        <p className="muted small">{[length, note].filter(Boolean).join(' · ')}</p>
      </div>
      <ConfirmedButton
        label={t('deferrals.lift')}
        question={t('deferrals.question')}
        text={t('deferrals.liftText')}
        onConfirm={lift}
      />
    </li>
  );
}
