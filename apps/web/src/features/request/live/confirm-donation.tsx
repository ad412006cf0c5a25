import type { PledgeView, RequestView } from '@veersetu/contracts/calls/request-views';
import { giftAskedFor, type Gift } from '@veersetu/domain/blood/components';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../../api/send';
import { FormDialog } from '../../../forms/form-dialog';
import { componentStating, GiftField } from '../../../forms/gift-field';

interface Props {
  request: RequestView;
  pledge: PledgeView;
  onClose: () => void;
}

export function ConfirmDonation({ request, pledge, onClose }: Props): ReactNode {
  const { t } = useTranslation('request');
  const asked = giftAskedFor(request.bloodType);
  const form = useForm<{ gift: Gift }>({ defaultValues: { gift: asked } });
  return (
    <FormDialog
      title={t('pledge.donated.title', { name: pledge.name })}
      submitLabel={t('pledge.donated.confirm')}
      form={form}
      onSubmit={({ gift }) =>
        send('confirmDonation', {
          rid: request.rid,
          id: pledge.id,
          bloodType: gift === asked ? undefined : componentStating(gift),
        })
      }
      onClose={onClose}
    >
      <p>{t('pledge.donated.text')}</p>
      <GiftField name="gift" label={t('pledge.donated.what')} />
    </FormDialog>
  );
}
