import type { AttendeeView } from '@veersetu/contracts/calls/camp-desk';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { Sent } from '../../../api/call-types';
import { CallError } from '../../../api/failure';
import { send } from '../../../api/send';
import { CheckField } from '../../../forms/choice-field';
import { EmailField, PhoneField } from '../../../forms/contact-fields';
import { FormDialog } from '../../../forms/form-dialog';
import { BloodGroupField } from '../../../forms/person-fields';
import { TextField } from '../../../forms/text-field';
import { usePopup } from '../../../popups/use-popup';

interface Props {
  campId: string;
  /** The row to correct. Without it, the dialog adds one. */
  person?: AttendeeView;
  onClose: () => void;
}

export function WalkInDialog({ campId, person, onClose }: Props): ReactNode {
  const { t } = useTranslation(['camps', 'common']);
  const popup = usePopup();
  const form = useForm<Omit<Sent<'addWalkIn'>, 'campId'>>({
    defaultValues: { name: person?.name, bloodGroup: person?.bloodGroup ?? undefined },
  });
  const [mayBeListed, setMayBeListed] = useState(false);

  async function save(values: Omit<Sent<'addWalkIn'>, 'campId'>): Promise<void> {
    try {
      const saved = await (person
        ? send('editAttendee', { ...values, campId, id: person.id })
        : send('addWalkIn', { ...values, campId }));
      if (!person && saved.status === 'donated')
        popup({ tone: 'success', title: saved.name, text: t('people.alreadyConfirmed') });
    } catch (error) {
      if (error instanceof CallError && error.failure.code === 'MAY_BE_LISTED')
        setMayBeListed(true);
      throw error;
    }
  }

  return (
    <FormDialog
      title={t(person ? 'people.editTitle' : 'people.walkIn')}
      submitLabel={t(person ? 'common:save' : 'people.checkIn')}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      {mayBeListed && <CheckField name="anotherPerson" label={t('people.anotherPerson')} />}
      {person && <p className="muted">{t('people.editText')}</p>}
      <TextField
        name="name"
        label={t('common:fields.name')}
        autoComplete="off"
        maxLength={MAX_LENGTH.name}
      />
      <EmailField name="email" optional hint={t('people.emailHint')} autoComplete="off" />
      <PhoneField name="phone" optional landline autoComplete="off" />
      <BloodGroupField name="bloodGroup" optional />
    </FormDialog>
  );
}
