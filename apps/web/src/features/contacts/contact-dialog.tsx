import type { HelplineContact } from '@veersetu/contracts/calls/helpline-contacts';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { BombayField } from '../../forms/bombay-field';
import { checkPastDay, checkPincode } from '../../forms/checks';
import { CheckField } from '../../forms/choice-field';
import { PhoneField } from '../../forms/contact-fields';
import { FormDialog } from '../../forms/form-dialog';
import { BirthDayField, BloodGroupField, SexField } from '../../forms/person-fields';
import { TextField } from '../../forms/text-field';
import { dayFirst } from '../profile/profile';

type Values = Record<
  'name' | 'phone' | 'bloodGroup' | 'birthDay' | 'sex' | 'pincode' | 'city' | 'lastDonation',
  string
> & { bombay: boolean; agreed: boolean };

interface Props {
  partnerId: string;
  /** Without one, the dialog adds a contact. */
  contact?: HelplineContact;
  onClose: () => void;
}

const valuesOf = ({
  name,
  phone,
  bombay,
  bloodGroup,
  birthDay,
  sex,
  pincode,
  city,
  lastDonation,
}: HelplineContact): Partial<Values> => ({
  ...{ name, phone, bombay },
  ...{ bloodGroup: bloodGroup ?? '', sex: sex ?? '', pincode: pincode ?? '', city: city ?? '' },
  birthDay: birthDay ? dayFirst(birthDay) : '',
  lastDonation: lastDonation ?? '',
});

export function ContactDialog({ partnerId, contact, onClose }: Props): ReactNode {
  const { t } = useTranslation(['contacts', 'common']);
  const form = useForm<Values>({ defaultValues: contact && valuesOf(contact) });
  const save = (values: Values): Promise<unknown> =>
    contact
      ? send('replaceContact', { partnerId, id: contact.id, ...values })
      : send('addContact', { partnerId, ...values });

  return (
    <FormDialog
      title={t(contact ? 'edit' : 'add')}
      submitLabel={t('common:save')}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField name="name" label={t('name')} autoComplete="off" maxLength={MAX_LENGTH.name} />
      <PhoneField name="phone" autoComplete="off" />
      <BloodGroupField name="bloodGroup" hint={t('groupHint')} optional />
      <BombayField label={t('common:bombay')} hint={t('bombayHint')} />
      <TextField
        name="lastDonation"
        type="date"
        label={t('lastDonation')}
        check={checkPastDay}
        optional
      />
      <SexField name="sex" optional />
      <BirthDayField name="birthDay" autoComplete="off" optional />
      <TextField
        name="pincode"
        label={t('common:fields.pincode')}
        inputMode="numeric"
        className="input-short"
        check={checkPincode}
        optional
      />
      <TextField
        name="city"
        label={t('common:fields.city')}
        maxLength={MAX_LENGTH.place}
        optional
      />
      {!contact && <CheckField name="agreed" label={t('agreedOne')} required />}
    </FormDialog>
  );
}
