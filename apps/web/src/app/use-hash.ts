import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { TIMINGS } from './timings';

/** Adds one of `HASHES` to the address, a moment after `when` holds. */
export function useHash(hash: string, when = true): void {
  const navigate = useNavigate();
  const { search, hash: current } = useLocation();
  useEffect(() => {
    if (!when || current === hash) return undefined;
    const timer = setTimeout(
      () => void navigate({ search, hash }, { replace: true }),
      TIMINGS.hashRedirect,
    );
    return () => clearTimeout(timer);
  }, [when, hash, current, search, navigate]);
}
