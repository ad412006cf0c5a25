import type { AppealView } from '@veersetu/contracts/calls/appeals';
import { giftAskedFor } from '@veersetu/domain/blood/components';
import { dayOf } from '@veersetu/domain/time/days';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { checkFutureDay } from '../../forms/checks';
import { FormDialog } from '../../forms/form-dialog';
import { BloodGroupField } from '../../forms/person-fields';
import { SelectField, TextField } from '../../forms/text-field';

const ASKED = ['WHOLE BLOOD', 'SDP', 'PLASMA DONATION'] as const;
const END_OF_DAY = '23:59';

interface Props {
  partnerId: string;
  /** The one to change. Without it, the dialog starts one. */
  appeal?: AppealView;
  onClose: () => void;
}

export function AppealDialog({ partnerId, appeal, onClose }: Props): ReactNode {
  const { t } = useTranslation(['counter', 'common']);
  const closes = useCall('getCentreDetails', { partnerId }).data?.hours?.closes ?? END_OF_DAY;
  const lastDay = appeal ? dayOf(new Date(appeal.neededBy)) : '';
  const form = useForm({
    defaultValues: {
      bloodGroup: '',
      bloodType: 'WHOLE BLOOD',
      bloodUnit: String(appeal?.units ?? ''),
      neededBy: lastDay,
    },
  });

  return (
    <FormDialog
      title={t(appeal ? 'appeals.changeTitle' : 'appeals.add')}
      submitLabel={t(appeal ? 'common:save' : 'appeals.add')}
      form={form}
      onSubmit={({ neededBy: day, ...values }) => {
        const neededBy = `${day}T${closes.replace('24:00', END_OF_DAY)}`;
        if (!appeal) return send('openAppeal', { ...values, partnerId, neededBy });
        const { rid } = appeal;
        return send('amendAppeal', {
          partnerId,
          rid,
          bloodUnit: values.bloodUnit,
          neededBy: day === lastDay ? undefined : neededBy,
        });
      }}
      onClose={onClose}
    >
      {!appeal && (
        <>
          <BloodGroupField name="bloodGroup" />
          <SelectField
            name="bloodType"
            label={t('common:fields.component')}
            options={ASKED.map((value) => ({
              value,
              label: t(`common:gifts.${giftAskedFor(value)}`),
            }))}
          />
        </>
      )}
      <TextField
        name="bloodUnit"
        label={t('appeals.donors')}
        inputMode="numeric"
        autoComplete="off"
      />
      <TextField name="neededBy" label={t('appeals.lastDay')} type="date" check={checkFutureDay} />
    </FormDialog>
  );
}
