import { useEffect } from 'react';
import { ask } from '../api/send';
import { useSite } from '../api/use-site';
import { findDip } from './public-ip';

/** Asks again and again whether the session holds. The client signs out on a 401, and on no other failure. */
export function useSessionWatcher(everyMs: number): void {
  const sources = useSite()?.ipSources;
  useEffect(() => {
    const check = async (): Promise<void> => {
      if (document.hidden) return;
      await Promise.allSettled([ask('checkSession', { dip: await findDip(sources ?? []) })]);
    };
    const timer = setInterval(() => void check(), everyMs);
    return () => clearInterval(timer);
  }, [everyMs, sources]);
}
