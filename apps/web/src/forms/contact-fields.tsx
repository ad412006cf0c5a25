import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { checkEmail, checkMobile, checkPhone } from './checks';
import { TextField, type TextFieldProps } from './text-field';

type Props = Omit<TextFieldProps, 'label'> & { label?: string };

export function EmailField(props: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <TextField
      label={t('fields.email')}
      type="email"
      autoComplete="email"
      spellCheck={false}
      check={checkEmail}
      {...props}
    />
  );
}

export function PhoneField({ landline, ...props }: Props & { landline?: boolean }): ReactNode {
  const { t } = useTranslation();
  return (
    <TextField
      label={t('fields.phone')}
      type="tel"
      autoComplete="tel-national"
      prefix="+91"
      check={landline ? checkPhone : checkMobile}
      {...props}
    />
  );
}
