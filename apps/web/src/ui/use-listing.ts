import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Field } from '../forms/field';
import { usePlainField } from '../forms/use-plain-field';
import { useSettled } from '../forms/use-settled';
import { usePager, type Pager } from './paged-list';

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

/** The same for a search box. It is kept in the URL as `q`, so that a link can fill it and Back finds it. */
export function useSearched(
  label: string,
  hint?: string,
  pageSize?: number,
): [string, Field<string>, Pager] {
  const [search, setSearch] = useSearchParams();
  const field = usePlainField(label, search.get('q') ?? '', hint);
  const { paging } = usePager(pageSize);
  const offset = Math.max(0, Math.trunc(Number(search.get('offset'))) || 0);
  function keep(q: string, from: number): void {
    const kept = new URLSearchParams(search);
    kept.set('q', q);
    kept.set('offset', String(from));
    setSearch(kept, { replace: true, preventScrollReset: true });
  }
  function set(typed: string): void {
    field.set(typed);
    keep(typed, 0);
  }
  const pager: Pager = { paging: { ...paging, offset }, turnTo: (to) => keep(field.value, to) };
  return [useSettled(field.value.trim()), { ...field, set }, pager];
}
