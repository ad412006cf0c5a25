import type { ComponentProps, ReactNode } from 'react';
import { classes } from '../ui/classes';
import { FieldFrame } from './field-frame';
import { useField, type Field, type FieldProps } from './use-field';

export type TextFieldProps = FieldProps &
  Omit<ComponentProps<'input'>, 'name' | 'prefix' | 'children'> & {
    prefix?: string;
    /** Rewrites the text as it is typed. */
    tidy?: (typed: string) => string;
    /** A button beside the input. */
    after?: ReactNode;
    /** A remark under the input. */
    children?: ReactNode;
  };

function bind(field: Field<string>, tidy = (typed: string) => typed) {
  return {
    id: field.id,
    value: field.value ?? '',
    required: !field.optional,
    'aria-invalid': field.error !== undefined,
    'aria-describedby': field.describedBy,
    onChange: (event: { target: { value: string } }) => field.set(tidy(event.target.value)),
  };
}

export function TextField(props: TextFieldProps): ReactNode {
  const {
    name,
    label,
    hint,
    optional,
    whenEmpty,
    check,
    tidy,
    prefix,
    after,
    className,
    children,
    ...input
  } = props;
  const field = useField({ name, label, hint, optional, whenEmpty, check }, 'fillIn');
  return (
    <FieldFrame field={field}>
      <div className="input-row">
        {prefix && <span className="input-prefix">{prefix}</span>}
        <input
          className={classes('input', className)}
          name={name}
          {...input}
          {...bind(field, tidy)}
        />
        {after}
      </div>
      {children}
    </FieldFrame>
  );
}

export function TextAreaField(props: FieldProps & { maxLength?: number }): ReactNode {
  const field = useField(props, 'fillIn');
  return (
    <FieldFrame field={field}>
      <textarea className="input" rows={4} maxLength={props.maxLength} {...bind(field)} />
    </FieldFrame>
  );
}

export interface Option {
  value: string;
  label: string;
  hint?: string;
  /** In a select, the heading that it stands under. */
  group?: string;
}

const toOption = ({ value, label }: Option): ReactNode => (
  <option key={value} value={value}>
    {label}
  </option>
);

export function SelectField(
  props: FieldProps & { options: Option[]; placeholder?: string },
): ReactNode {
  const field = useField(props, 'chooseOne');
  return (
    <FieldFrame field={field}>
      <select className="input" name={props.name} {...bind(field)}>
        {props.placeholder && <option value="">{props.placeholder}</option>}
        {[...new Set(props.options.map(({ group }) => group))].map((group) => {
          const options = props.options.filter((option) => option.group === group).map(toOption);
          return group ? (
            <optgroup key={group} label={group}>
              {options}
            </optgroup>
          ) : (
            options
          );
        })}
      </select>
    </FieldFrame>
  );
}
