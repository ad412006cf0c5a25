import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TextField, type TextFieldProps } from '../../forms/text-field';
import { VERBATIM } from '../../forms/text-input';

export function UsernameField(props: Partial<TextFieldProps>): ReactNode {
  const { t } = useTranslation('auth');
  return (
    <TextField
      name="userName"
      label={t('username')}
      autoComplete="username"
      {...VERBATIM}
      {...props}
    />
  );
}
