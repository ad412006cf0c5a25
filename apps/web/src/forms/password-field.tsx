import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button';
import { TextField, type TextFieldProps } from './text-field';

export function PasswordField(props: TextFieldProps): ReactNode {
  const { t } = useTranslation();
  const [visible, setVisible] = useState(false);
  return (
    <TextField
      type={visible ? 'text' : 'password'}
      autoCapitalize="none"
      spellCheck={false}
      after={
        <Button variant="quiet" size="small" onClick={() => setVisible(!visible)}>
          {t(visible ? 'form.hide' : 'form.show')}
        </Button>
      }
      {...props}
    />
  );
}
