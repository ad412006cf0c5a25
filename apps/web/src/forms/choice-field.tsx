import type { ReactNode } from 'react';
import { Choices, TickBox, type ChoicesLook } from './choices';
import { useField, type FieldProps } from './use-field';

export function ChoiceField({ options, layout, ...props }: FieldProps & ChoicesLook): ReactNode {
  return <Choices field={useField(props, 'chooseOne')} options={options} layout={layout} />;
}

/** One tick box. `required` makes it a consent that must be given. */
export function CheckField(
  props: Pick<FieldProps, 'name' | 'label' | 'hint'> & { required?: boolean },
): ReactNode {
  return <TickBox field={useField<boolean>({ ...props, optional: !props.required }, 'tick')} />;
}
