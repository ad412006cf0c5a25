import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TextField, type TextFieldProps } from '../../forms/text-field';

export function UsernameField(props: Partial<TextFieldProps>): ReactNode {
  const { t } = useTranslation('auth');
  return (
    <TextField
      name="userName"
      label={t('username')}
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  );
}
