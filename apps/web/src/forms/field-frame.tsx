import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { classes } from '../ui/classes';
import { describedBy, type Field } from './field';

interface Props<Value> {
  field: Field<Value>;
  /** Several inputs answer the one question. */
  group?: boolean;
  children: ReactNode;
}

/** The label, hint and error that stand above every input. */
export function FieldFrame<Value>({ field, group, children }: Props<Value>): ReactNode {
  const { t } = useTranslation();
  const { id, label, hint, optional, error } = field;
  const [Frame, Label] = group ? (['fieldset', 'legend'] as const) : (['div', 'label'] as const);
  return (
    <Frame
      className={classes('field', error && 'field-invalid')}
      aria-describedby={group ? describedBy(field) : undefined}
    >
      <Label className="field-label" htmlFor={group ? undefined : id}>
        {label}
        {optional && <span> {t('form.optional')}</span>}
      </Label>
      {hint && (
        <p className="field-hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
      {error && (
        <p className="field-error" id={`${id}-error`}>
          {error}
        </p>
      )}
      {children}
    </Frame>
  );
}
