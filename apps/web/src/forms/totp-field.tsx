import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TextField } from './text-field';
import { ONE_TIME_CODE } from './text-input';

export function TotpField({ autoFocus }: { autoFocus?: boolean }): ReactNode {
  const { t } = useTranslation();
  return (
    <TextField
      name="totp"
      label={t('authenticatorCode')}
      autoFocus={autoFocus}
      {...ONE_TIME_CODE}
    />
  );
}
