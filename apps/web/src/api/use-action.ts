import { useRef, useState } from 'react';
import { failureOf, type Failure } from './failure';

export interface Action<Args extends unknown[]> {
  run: (...args: Args) => void;
  busy: boolean;
  failure: Failure | undefined;
}

/** For a button outside a form: runs `act` once at a time and keeps the reason it failed. */
export function useAction<Args extends unknown[]>(
  act: (...args: Args) => Promise<unknown>,
): Action<Args> {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();

  function run(...args: Args): void {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setFailure(undefined);
    act(...args)
      .catch((error: unknown) => setFailure(failureOf(error)))
      .finally(() => {
        running.current = false;
        setBusy(false);
      });
  }

  return { run, busy, failure };
}
