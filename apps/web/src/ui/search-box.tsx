import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import type { ReactNode } from 'react';
import type { Field } from '../forms/field';
import { TextInput, VERBATIM } from '../forms/text-input';

export function SearchBox({ field }: { field: Field<string> }): ReactNode {
  return (
    <TextInput
      field={field}
      type="search"
      autoComplete="off"
      aria-required={false}
      maxLength={MAX_LENGTH.hospital}
      {...VERBATIM}
    />
  );
}
