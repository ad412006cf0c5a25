/** One question of a form, whatever holds its value. */
export interface Field<Value> {
  id: string;
  label: string;
  hint?: string;
  optional?: boolean;
  error?: string;
  value: Value | undefined;
  set: (value: Value) => void;
}

export interface Option {
  value: string;
  label: string;
  hint?: string;
  /** In a select, the heading that it stands under. */
  group?: string;
}

export function describedBy<Value>({ id, hint, error }: Field<Value>): string | undefined {
  return [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(' ') || undefined;
}

/** The attributes that tie an input, a select or a text area to its field. */
export function bind(field: Field<string>, tidy = (typed: string): string => typed): object {
  return {
    id: field.id,
    value: field.value ?? '',
    required: !field.optional,
    'aria-invalid': field.error !== undefined,
    'aria-describedby': describedBy(field),
    onChange: (event: { target: { value: string } }) => field.set(tidy(event.target.value)),
  };
}
