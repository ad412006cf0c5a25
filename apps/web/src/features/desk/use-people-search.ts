import { useState } from 'react';
import { useSettled } from '../../forms/use-settled';
import { usePager, type Pager } from '../../ui/paged-list';

export interface PeopleSearch {
  typed: string;
  setTyped: (typed: string) => void;
  pager: Pager;
  /** Spread into the call that lists the people. */
  input: Pager['paging'] & { q: string };
}

export function usePeopleSearch(pageSize?: number): PeopleSearch {
  const [typed, setTyped] = useState('');
  const [q, pager] = [useSettled(typed.trim()), usePager(pageSize)];
  return { typed, setTyped, pager, input: { q, ...pager.paging } };
}
