import type { AttendeeView } from '@veersetu/contracts/calls/camp-desk';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { CallError } from '../../api/failure';
import { CheckField } from '../../forms/choice-field';
import { EmailField, PhoneField } from '../../forms/contact-fields';
import { FormDialog } from '../../forms/form-dialog';
import { BloodGroupField } from '../../forms/person-fields';
import { TextField } from '../../forms/text-field';
import { useWording } from '../../i18n/use-wording';
import { usePopup } from '../../popups/use-popup';
import type { Desk, WalkIn } from './desk';

interface Props<Person extends AttendeeView> {
  desk: Desk<Person>;
  /** The row to correct. Without it, the dialog adds one. */
  person?: Person;
  onClose: () => void;
}

export function WalkInDialog<Person extends AttendeeView>({
  desk,
  person,
  onClose,
}: Props<Person>): ReactNode {
  const t = useWording('desk', desk.wording);
  const popup = usePopup();
  const form = useForm<WalkIn>({
    defaultValues: { name: person?.name, bloodGroup: person?.bloodGroup ?? undefined },
  });
  const [mayBeListed, setMayBeListed] = useState(false);

  async function save(values: WalkIn): Promise<void> {
    try {
      if (person) await desk.edit(person, values);
      const saved = !person && (await desk.add?.(values));
      if (saved && saved.status === 'donated')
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
