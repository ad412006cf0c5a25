import { useId, useState } from 'react';
import type { Field } from './field';

/** A field without the form library, for the two pages that have a weight budget: login and accept. */
export function usePlainField<Value>(
  label: string,
  initial: Value,
  hint?: string,
): Field<Value> & { value: Value } {
  const [value, set] = useState(initial);
  return { id: useId(), label, hint, value, set };
}

export const focusField = ({ id }: { id: string }): void => document.getElementById(id)?.focus();
