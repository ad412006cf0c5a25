import type { AttendeeView } from '@veersetu/contracts/calls/camp-desk';
import type { Gift } from '@veersetu/domain/blood/components';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { CallError } from '../../../api/failure';
import { send } from '../../../api/send';
import { CheckField } from '../../../forms/choice-field';
import { FormDialog } from '../../../forms/form-dialog';
import { componentStating, GiftField } from '../../../forms/gift-field';

interface Props {
  campId: string;
  person: AttendeeView;
  onClose: () => void;
}

export function ConfirmGiftDialog({ campId, person: { id, name }, onClose }: Props): ReactNode {
  const { t } = useTranslation('camps');
  const form = useForm<{ gift: Gift; despiteWarning?: boolean }>({
    defaultValues: { gift: 'wholeBlood' },
  });
  const [warned, setWarned] = useState(false);

  async function confirm(): Promise<void> {
    const { gift, despiteWarning } = form.getValues();
    try {
      await send('confirmCampDonation', {
        campId,
        id,
        bloodType: componentStating(gift),
        despiteWarning,
      });
    } catch (error) {
      if (error instanceof CallError && error.failure.code === 'MAY_NOT_GIVE') setWarned(true);
      throw error;
    }
  }

  return (
    <FormDialog
      title={t('people.confirmTitle', { name })}
      submitLabel={t('people.confirm')}
      form={form}
      onSubmit={confirm}
      onClose={onClose}
    >
      {warned && <CheckField name="despiteWarning" label={t('people.despiteWarning')} />}
      <p>{t('people.confirmText')}</p>
      <GiftField name="gift" label={t('people.gift')} />
    </FormDialog>
  );
}
