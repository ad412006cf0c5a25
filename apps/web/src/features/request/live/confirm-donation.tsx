import type { PledgeView, RequestView } from '@veersetu/contracts/calls/request-views';
import { giftAskedFor, type Gift } from '@veersetu/domain/blood/components';
import { dayOf } from '@veersetu/domain/time/days';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../../api/send';
import { checkPastDay } from '../../../forms/checks';
import { FormDialog } from '../../../forms/form-dialog';
import { componentStating, GiftField } from '../../../forms/gift-field';
import { TextField } from '../../../forms/text-field';

interface Props {
  request: RequestView;
  pledge: PledgeView;
  onClose: () => void;
}

export function ConfirmDonation({ request, pledge, onClose }: Props): ReactNode {
  const { t } = useTranslation('request');
  const asked = giftAskedFor(request.bloodType);
  const form = useForm<{ gift: Gift; date?: string }>({ defaultValues: { gift: asked } });
  const [pledgedToday] = useState(() => dayOf(new Date(pledge.pledgedAt)) === dayOf(new Date()));
  return (
    <FormDialog
      title={t('pledge.donated.title', { name: pledge.name })}
      submitLabel={t('pledge.donated.confirm')}
      form={form}
      onSubmit={({ gift, date }) =>
        send('confirmDonation', {
          rid: request.rid,
          id: pledge.id,
          date,
          bloodType: gift === asked ? undefined : componentStating(gift),
        })
      }
      onClose={onClose}
    >
      <p>{t('pledge.donated.text')}</p>
      <GiftField name="gift" label={t('pledge.donated.what')} />
      {!pledgedToday && (
        <TextField
          name="date"
          label={t('pledge.donated.when')}
          type="date"
          check={checkPastDay}
          optional
        />
      )}
    </FormDialog>
  );
}
