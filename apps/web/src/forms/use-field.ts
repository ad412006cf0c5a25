import { use, useEffect, useId } from 'react';
import { useController, type FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { Field } from './field';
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

  return {
    id,
    label,
    hint,
    optional,
    error: fieldState.error?.message,
    value: (field.value as Value | null) ?? undefined,
    set: field.onChange,
  };
}
