import { useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button';
import { classes } from '../ui/classes';
import { bind, type Field } from './field';
import { FieldFrame } from './field-frame';

export interface TextLook extends Omit<ComponentProps<'input'>, 'prefix'> {
  prefix?: string;
  /** Rewrites the text as it is typed. */
  tidy?: (typed: string) => string;
  /** A button beside the input. */
  after?: ReactNode;
  /** A remark under the input. */
  children?: ReactNode;
}

/** For what must be taken letter for letter. */
export const VERBATIM = { autoCapitalize: 'none', spellCheck: false } as const;

export const ONE_TIME_CODE = {
  inputMode: 'numeric',
  autoComplete: 'one-time-code',
  className: 'input-code',
} as const;

/** A password gains a button that shows it. */
export function TextInput(props: TextLook & { field: Field<string> }): ReactNode {
  const { field, type, tidy, prefix, after, className, children, ...input } = props;
  const { t } = useTranslation();
  const [revealed, setRevealed] = useState(false);
  return (
    <FieldFrame field={field}>
      <div className="input-row">
        {prefix && <span className="input-prefix">{prefix}</span>}
        <input
          className={classes('input', className)}
          type={revealed ? 'text' : type}
          {...input}
          {...bind(field, tidy)}
        />
        {type === 'password' && (
          <Button variant="quiet" size="small" onClick={() => setRevealed(!revealed)}>
            {t(revealed ? 'form.hide' : 'form.show')}
          </Button>
        )}
        {after}
      </div>
      {children}
    </FieldFrame>
  );
}
