import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TextField } from './text-field';

export const ONE_TIME_CODE = {
  inputMode: 'numeric',
  autoComplete: 'one-time-code',
  className: 'input-code',
} as const;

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
