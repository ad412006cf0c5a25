import type { ReactNode } from 'react';
import { classes } from '../ui/classes';
import type { Field, Option } from './field';
import { FieldFrame } from './field-frame';

export interface ChoicesLook {
  options: Option[];
  /** A list suits options with hints. Short options are tiles: in one row, or two or four to a row. */
  layout?: 'list' | 'tiles' | 'two' | 'four';
}

export function Choices({
  field,
  options,
  layout = 'list',
}: ChoicesLook & { field: Field<string> }): ReactNode {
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

export function TickBox({ field }: { field: Field<boolean> }): ReactNode {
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
