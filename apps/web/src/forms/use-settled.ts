import { useEffect, useState } from 'react';
import { TIMINGS } from '../app/timings';

/** The value as it stood when typing last paused. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), TIMINGS.typingPause);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
