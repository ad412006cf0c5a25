import type { AttendeeView } from '@veersetu/contracts/calls/camp-desk';
import type { Gift } from '@veersetu/domain/blood/components';
import { MAX_BAG_NUMBER_LENGTH } from '@veersetu/domain/centres/limits';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { CallError } from '../../api/failure';
import { CheckField } from '../../forms/choice-field';
import { FormDialog } from '../../forms/form-dialog';
import { componentStating, GiftField } from '../../forms/gift-field';
import { TextField } from '../../forms/text-field';
import { VERBATIM } from '../../forms/text-input';
import { useWording } from '../../i18n/use-wording';
import type { Desk } from './desk';

interface Props<Person extends AttendeeView> {
  desk: Desk<Person>;
  person: Person;
  onClose: () => void;
}

export function ConfirmGiftDialog<Person extends AttendeeView>({
  desk,
  person,
  onClose,
}: Props<Person>): ReactNode {
  const t = useWording('desk', desk.wording);
  const form = useForm<{ gift: Gift; bagNumber?: string; despiteWarning?: boolean }>({
    defaultValues: { gift: desk.giftOf?.(person) ?? 'wholeBlood' },
  });
  const [warned, setWarned] = useState(false);

  async function confirm(): Promise<void> {
    const { gift, ...rest } = form.getValues();
    try {
      await desk.confirm(person, { ...rest, bloodType: componentStating(gift) });
    } catch (error) {
      if (error instanceof CallError && error.failure.code === 'MAY_NOT_GIVE') setWarned(true);
      throw error;
    }
  }

  return (
    <FormDialog
      title={t('people.confirmTitle', { name: person.name })}
      submitLabel={t('people.confirm')}
      form={form}
      onSubmit={confirm}
      onClose={onClose}
    >
      {warned && <CheckField name="despiteWarning" label={t('people.despiteWarning')} />}
      <p>{t('people.confirmText')}</p>
      <GiftField name="gift" label={t('people.gift')} />
      <TextField
        name="bagNumber"
        label={t('people.bagNumber')}
        optional
        autoComplete="off"
        maxLength={MAX_BAG_NUMBER_LENGTH}
        {...VERBATIM}
      />
    </FormDialog>
  );
}
