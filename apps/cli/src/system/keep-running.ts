import { setTimeout as sleep } from 'node:timers/promises';

const RESTART_AFTER_MS = 1000;

interface Part {
  name: string;
  url: string;
  ended: Promise<void>;
  stop(): Promise<void>;
}

/**
 * Starts a store or an app, and starts it again whenever it ends by itself. If it cannot come back
 * at the address that the others know, `giveUp` is told.
 */
export async function keepRunning<P extends Part>(
  start: () => Promise<P>,
  giveUp: (error: unknown) => void,
): Promise<P & AsyncDisposable> {
  const first = await start();
  let current = first;
  const stopping = new AbortController();

  async function watch(): Promise<never> {
    for (;;) {
      await current.ended;
      await sleep(RESTART_AFTER_MS, undefined, { signal: stopping.signal });
      console.error(`${first.name} ended unexpectedly. Starting it again.`);
      current = await start();
      if (current.url !== first.url) throw new Error(`${first.name} lost its port.`);
      stopping.signal.throwIfAborted();
    }
  }
  const watching = watch().catch((error: unknown) => {
    if (!stopping.signal.aborted) giveUp(error);
  });

  return {
    ...first,
    async [Symbol.asyncDispose]() {
      stopping.abort();
      await current.stop();
      // A restart may have been under way.
      await watching;
      await current.stop();
    },
  };
}

/** Starts things side by side. Should one fail, the others are still waited for and later stopped. */
export async function startAll<T extends AsyncDisposable>(
  stack: AsyncDisposableStack,
  starting: Promise<T>[],
): Promise<T[]> {
  const results = await Promise.allSettled(starting);
  const started = results.filter((result) => result.status === 'fulfilled');
  stack.defer(async () => {
    await Promise.all(started.map(async ({ value }) => value[Symbol.asyncDispose]()));
  });
  return Promise.all(starting);
}
