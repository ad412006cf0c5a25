import type { CounterRow } from '@veersetu/contracts/calls/counter';
import { addMonths, dayOf } from '@veersetu/domain/time/days';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { checkFutureDay } from '../../forms/checks';
import { ChoiceField } from '../../forms/choice-field';
import { FormDialog } from '../../forms/form-dialog';
import { TextField } from '../../forms/text-field';
import { Button } from '../../ui/button';

const MONTHS = [1, 3, 6, 12];

interface Props {
  partnerId: string;
  row: CounterRow;
}

function DeferDialog({
  partnerId,
  row: { rid, id, name, member },
  onClose,
}: Props & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('counter');
  const form = useForm({ defaultValues: { length: '', deferredUntil: '' } });
  const asksDay = useWatch({ control: form.control, name: 'length' }) === 'day';
  const [today] = useState(() => dayOf(new Date()));
  const isIdentified = rid !== null || member === 'yes';
  const options = [
    ...MONTHS.map((count) => ({
      value: addMonths(today, count),
      label: t('defer.months', { count }),
    })),
    { value: 'day', label: t('defer.day') },
    { value: 'permanent', label: t('defer.permanent') },
  ];

  return (
    <FormDialog
      title={t('defer.title', { name })}
      submitLabel={t('defer.action')}
      form={form}
      onSubmit={(values) => {
        const deferredUntil = asksDay ? values.deferredUntil : values.length;
        return rid
          ? send('markTurnedAway', { rid, id, deferredUntil })
          : send('turnAwayCounterWalkIn', { partnerId, id, deferredUntil });
      }}
      onClose={onClose}
    >
      <p>{t(isIdentified ? 'defer.text' : 'defer.unknown')}</p>
      {isIdentified && (
        <ChoiceField name="length" label={t('defer.length')} layout="two" options={options} />
      )}
      {asksDay && (
        <TextField
          name="deferredUntil"
          label={t('defer.from')}
          type="date"
          check={checkFutureDay}
        />
      )}
    </FormDialog>
  );
}

export function DeferButton(props: Props): ReactNode {
  const { t } = useTranslation('counter');
  const [asking, setAsking] = useState(false);
  const { turnedAway, member, rid } = props.row;
  return (
    <>
      {(!turnedAway || rid !== null || member === 'yes') && (
        <Button variant={turnedAway ? 'quiet' : 'secondary'} onClick={() => setAsking(true)}>
          {t(turnedAway ? 'defer.change' : 'defer.action')}
        </Button>
      )}
      {asking && <DeferDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
