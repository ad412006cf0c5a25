import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '../../forms/form-dialog';
import { TotpField } from '../../forms/totp-field';

interface Props {
  onCode: (totp: string) => Promise<unknown>;
  onClose: () => void;
}

export function TotpDialog({ onCode, onClose }: Props): ReactNode {
  const { t } = useTranslation(['auth', 'common']);
  const form = useForm<{ totp: string }>();
  return (
    <FormDialog
      title={t('common:reasons.totpNeeded')}
      submitLabel={t('ways.login')}
      form={form}
      onSubmit={({ totp }) => onCode(totp)}
      onClose={onClose}
    >
      <TotpField autoFocus />
    </FormDialog>
  );
}
