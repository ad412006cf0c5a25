import { useEffect, useEffectEvent } from 'react';
import { TIMINGS } from '../app/timings';

/**
 * Calls `read` whenever one of these requests changes, while the screen is in view. Without a
 * stream it does so every few seconds. With one it still does now and then, since word can be lost.
 */
export function useLiveRequests(rids: readonly string[], read: () => unknown): void {
  const refresh = useEffectEvent(read);
  const query = new URLSearchParams(rids.map((rid) => ['rid', rid])).toString();

  useEffect(() => {
    if (!query) return;
    let source: EventSource | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let [isHeard, isReading, isStale, hasEnded] = [false, false, false, false];

    // A read that is under way may have missed the change, so another follows it.
    async function readAgain(): Promise<void> {
      isStale = true;
      if (isReading) return;
      isReading = true;
      while (isStale && !hasEnded) {
        isStale = false;
        await refresh();
      }
      isReading = false;
    }
    function pollLater(): void {
      clearTimeout(timer);
      timer = setTimeout(
        () => {
          // A browser tries a lost stream again by itself, but not one that was refused.
          if (source?.readyState === EventSource.CLOSED) listen();
          void readAgain();
          pollLater();
        },
        isHeard ? TIMINGS.slowRefresh : TIMINGS.livePage,
      );
    }
    function listen(): void {
      source = new EventSource(`/v4/changes?${query}`);
      source.onmessage = () => {
        isHeard = true;
        void readAgain();
        pollLater();
      };
      source.onerror = () => {
        if (!isHeard) return;
        isHeard = false;
        pollLater();
      };
    }
    function stop(): void {
      source?.close();
      clearTimeout(timer);
      isHeard = false;
    }
    // A browser has only six connections to a site over HTTP/1.1, so a hidden tab holds none.
    function followVisibility(): void {
      stop();
      if (document.hidden) return;
      listen();
      pollLater();
    }

    followVisibility();
    document.addEventListener('visibilitychange', followVisibility);
    return () => {
      hasEnded = true;
      stop();
      document.removeEventListener('visibilitychange', followVisibility);
    };
  }, [query]);
}
