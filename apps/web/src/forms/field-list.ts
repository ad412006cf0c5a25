import { createContext } from 'react';

export interface ListedField {
  name: string;
  id: string;
  label: string;
}

/** Fields tell their form that they are on the screen, so that its error summary can link to them. */
export const FieldListContext = createContext<(field: ListedField) => () => void>(() => {
  throw new Error('A field belongs inside a <Form>.');
});
