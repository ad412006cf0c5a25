import type { MyPledge } from '@veersetu/contracts/calls/request-views';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useSite } from '../../../api/use-site';
import { canKeepPage, dropPage } from './kept-page';

/**
 * Keeps the signed-in member's pledge for use offline. Null says that they have none, or none for
 * `rid` if that is given; undefined, that it is not known.
 */
export function useOfflinePledge(pledge: MyPledge | null | undefined, rid?: string): void {
  const { language } = useTranslation().i18n;
  const helpline = useSite()?.helpline ?? undefined;
  useEffect(() => {
    if (pledge === null) void dropPage(rid);
    if (!pledge || !canKeepPage()) return undefined;
    const outdated = new AbortController();
    import('./offline-page')
      .then(({ keepOffline }) => keepOffline(pledge, helpline, outdated.signal))
      // A browser may refuse storage or workers. The pledge is on the screen, and was sent as well.
      .catch(() => undefined);
    return () => outdated.abort();
  }, [pledge, rid, helpline, language]);
}
