import type { ReactNode } from 'react';
import { classes } from '../ui/classes';
import { FieldFrame } from './field-frame';
import type { Option } from './text-field';
import { useField, type FieldProps } from './use-field';

interface Props extends FieldProps {
  options: Option[];
  /** A list suits options with hints. Short options are tiles: in one row, or two or four to a row. */
  layout?: 'list' | 'tiles' | 'two' | 'four';
}

export function ChoiceField({ options, layout = 'list', ...props }: Props): ReactNode {
  const field = useField(props, 'chooseOne');
  return (
    <FieldFrame field={field} group>
      <div className={`choices choices-${layout}`}>
        {options.map(({ value, label, hint }, index) => (
          <label key={value} className={classes('choice', layout !== 'list' && 'choice-tile')}>
            <input
              type="radio"
              id={index === 0 ? field.id : undefined}
              name={field.id}
              checked={field.value === value}
              onChange={() => field.set(value)}
            />
            <span>
              {label}
              {hint && <small>{hint}</small>}
            </span>
          </label>
        ))}
      </div>
    </FieldFrame>
  );
}

/** One tick box. `required` makes it a consent that must be given. */
export function CheckField(
  props: Pick<FieldProps, 'name' | 'label' | 'hint'> & { required?: boolean },
): ReactNode {
  const field = useField<boolean>({ ...props, optional: !props.required }, 'tick');
  return (
    <div className={classes('field', field.error && 'field-invalid')}>
      {field.error && <p className="field-error">{field.error}</p>}
      <label className="choice choice-plain">
        <input
          type="checkbox"
          id={field.id}
          checked={field.value ?? false}
          onChange={(event) => field.set(event.target.checked)}
        />
        <span>
          {field.label}
          {field.hint && <small>{field.hint}</small>}
        </span>
      </label>
    </div>
  );
}
