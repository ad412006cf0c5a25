import type { PartnerView } from '@veersetu/contracts/calls/partners';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { checkPincode } from '../../forms/checks';
import { PhoneField } from '../../forms/contact-fields';
import { FormDialog } from '../../forms/form-dialog';
import { TextField } from '../../forms/text-field';

export function AddCentreDialog({
  partner: { partnerId, name, pinCode },
  onClose,
}: {
  partner: PartnerView;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['console', 'common']);
  const form = useForm({ defaultValues: { name, pinCode, address: '', phone: '' } });
  return (
    <FormDialog
      title={t('partners.centre')}
      submitLabel={t('partners.add')}
      form={form}
      onSubmit={async (values) =>
        send('linkPartner', { partnerId, centreId: (await send('addCentre', values)).id })
      }
      onClose={onClose}
    >
      <p>{t('partners.addText')}</p>
      <TextField name="name" label={t('common:fields.name')} maxLength={MAX_LENGTH.hospital} />
      <TextField name="address" label={t('partners.address')} maxLength={MAX_LENGTH.address} />
      <TextField
        name="pinCode"
        label={t('common:fields.pincode')}
        inputMode="numeric"
        check={checkPincode}
      />
      <PhoneField name="phone" optional landline autoComplete="off" />
    </FormDialog>
  );
}
