import { createAction, type Reducer, type UnknownAction } from '@reduxjs/toolkit';

/** A slice that is only ever replaced whole. `createSlice` would put Immer's 6 KB on every page. */
export function valueSlice<Value>(
  name: string,
  initial: Value,
): { reducer: Reducer<Value>; set: (value: Value) => UnknownAction } {
  const set = createAction(`${name}/set`, (payload: Value) => ({ payload }));
  return {
    set,
    reducer: (state = initial, action) => (set.match(action) ? action.payload : state),
  };
}
