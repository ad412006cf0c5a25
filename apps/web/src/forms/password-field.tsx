import type { ReactNode } from 'react';
import { TextField, type TextFieldProps } from './text-field';
import { VERBATIM } from './text-input';

export function PasswordField(props: TextFieldProps): ReactNode {
  return <TextField type="password" {...VERBATIM} {...props} />;
}
