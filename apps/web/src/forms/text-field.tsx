import type { ReactNode } from 'react';
import { bind, type Option } from './field';
import { FieldFrame } from './field-frame';
import { TextInput, type TextLook } from './text-input';
import { useField, type FieldProps } from './use-field';

export type TextFieldProps = FieldProps & TextLook;

export function TextField(props: TextFieldProps): ReactNode {
  const { label, hint, optional, whenEmpty, check, ...look } = props;
  return <TextInput field={useField(props, 'fillIn')} {...look} />;
}

export function TextAreaField(
  props: FieldProps & { maxLength?: number; rows?: number },
): ReactNode {
  const field = useField(props, 'fillIn');
  return (
    <FieldFrame field={field}>
      <textarea
        className="input"
        rows={props.rows ?? 4}
        maxLength={props.maxLength}
        {...bind(field)}
      />
    </FieldFrame>
  );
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
