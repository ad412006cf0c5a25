import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { send } from '../../api/send';
import { useCall } from '../../api/use-call';
import { checkEmail, checkMobile } from '../../forms/checks';
import { FormDialog } from '../../forms/form-dialog';
import { TextField } from '../../forms/text-field';
import { VERBATIM } from '../../forms/text-input';

interface Props {
  partnerId: string;
  onClose: () => void;
}

export function InviteDialog({ partnerId, onClose }: Props): ReactNode {
  const { t } = useTranslation('workspace');
  const form = useForm({ defaultValues: { contact: '' } });
  // Where no SMS can be sent, nobody can prove a number.
  const sms = useCall('getSignInOptions', {}).data?.sms === true;
  const check = (typed: string): string | undefined =>
    sms && !typed.includes('@') ? checkMobile(typed) : checkEmail(typed);
  return (
    <FormDialog
      title={t('staff.invite')}
      submitLabel={t('staff.send')}
      form={form}
      onSubmit={({ contact }) =>
        send('inviteStaff', {
          partnerId,
          ...(contact.includes('@') ? { email: contact } : { phone: contact }),
        })
      }
      onClose={onClose}
    >
      <TextField
        name="contact"
        label={t(sms ? 'staff.emailOrMobile' : 'staff.email')}
        hint={t('staff.inviteHint')}
        autoComplete="off"
        check={check}
        {...VERBATIM}
      />
    </FormDialog>
  );
}
