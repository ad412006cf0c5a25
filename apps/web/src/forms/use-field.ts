import { use, useEffect, useId } from 'react';
import { useController, type FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { FieldListContext } from './field-list';

export interface FieldProps<Value = string> {
  /** The call's own name for the field, so that the server's verdict lands on it. */
  name: string;
  label: string;
  hint?: string;
  optional?: boolean;
  /** In place of the usual words for an answer that is missing. */
  whenEmpty?: string;
  /** Says what is wrong with a value that is not empty, or nothing. */
  check?: (value: Value, values: FieldValues) => string | undefined;
}

export interface Field<Value> {
  id: string;
  label: string;
  hint?: string;
  optional?: boolean;
  error?: string;
  describedBy?: string;
  value: Value | undefined;
  set: (value: Value | undefined) => void;
}

const isEmpty = (value: unknown): boolean =>
  typeof value === 'string' ? value.trim() === '' : !value;

export function useField<Value>(
  { name, label, hint, optional, whenEmpty, check }: FieldProps<Value>,
  usualWords: 'fillIn' | 'chooseOne' | 'addFile' | 'tick',
): Field<Value> {
  const { t } = useTranslation();
  const id = useId();
  const list = use(FieldListContext);
  const { field, fieldState } = useController({
    name,
    rules: {
      validate(value: Value, values) {
        if (!isEmpty(value)) return check?.(value, values);
        return optional ? undefined : (whenEmpty ?? t(`form.${usualWords}`));
      },
    },
  });
  useEffect(() => list({ name, id, label }), [list, name, id, label]);

  const error = fieldState.error?.message;
  const describedBy = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(' ');
  return {
    id,
    label,
    hint,
    optional,
    error,
    describedBy: describedBy || undefined,
    value: (field.value as Value | null) ?? undefined,
    // The form library reads `undefined` as "back to the default".
    set: (value) => field.onChange(value ?? null),
  };
}
