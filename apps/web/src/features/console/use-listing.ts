import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Field } from '../../forms/field';
import { usePlainField } from '../../forms/use-plain-field';
import { useSettled } from '../../forms/use-settled';
import { usePager, type Pager } from '../../ui/paged-list';

/** A filter and the pager of its list. A new choice starts again from the first page. */
export function useFiltered<Value>(initial: Value): [Value, (value: Value) => void, Pager] {
  const [value, set] = useState(initial);
  const pager = usePager();
  function choose(chosen: Value): void {
    set(chosen);
    pager.turnTo(0);
  }
  return [value, choose, pager];
}

/** The same for a search box, which a link can fill with `q`. */
export function useSearched(label: string, hint?: string): [string, Field<string>, Pager] {
  const field = usePlainField(label, useSearchParams()[0].get('q') ?? '', hint);
  const pager = usePager();
  function set(typed: string): void {
    field.set(typed);
    pager.turnTo(0);
  }
  return [useSettled(field.value.trim()), { ...field, set }, pager];
}
