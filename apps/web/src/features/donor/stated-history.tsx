import type { DonorStatus } from '@veersetu/contracts/calls/donors';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { FormDialog } from '../../forms/form-dialog';
import { TextField } from '../../forms/text-field';

interface Props {
  stated: DonorStatus['statedHistory'];
}

function HistoryDialog({ stated, onClose }: Props & { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['donor', 'common']);
  const form = useForm({
    defaultValues: {
      count: String(stated?.count ?? ''),
      firstYear: String(stated?.firstYear ?? ''),
    },
  });
  return (
    <FormDialog
      title={t('history.title')}
      submitLabel={t('common:save')}
      form={form}
      onSubmit={({ count, firstYear }) =>
        send('stateDonationHistory', { count, firstYear: firstYear || undefined })
      }
      onClose={onClose}
    >
      <p>{t('history.text')}</p>
      <TextField name="count" label={t('history.count')} inputMode="numeric" />
      <TextField name="firstYear" label={t('history.firstYear')} inputMode="numeric" optional />
    </FormDialog>
  );
}

/** A lifetime of donations in two numbers, for those that nobody will enter one by one. */
export function StatedHistory({ stated }: Props): ReactNode {
  const { t } = useTranslation('donor');
  const [open, setOpen] = useState(false);
  const { count: total, firstYear: year } = stated ?? {};
  return (
    <>
      <p>
        {total
          ? `${t(year ? 'history.since' : 'history.inAll', { total, year: String(year) })} `
          : ''}
        <button className="link" onClick={() => setOpen(true)}>
          {t(total ? 'history.correct' : 'history.tell')}
        </button>
      </p>
      {open && <HistoryDialog stated={stated} onClose={() => setOpen(false)} />}
    </>
  );
}
