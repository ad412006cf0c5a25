import { setTimeout } from 'node:timers/promises';

const POLL_MS = 20;
const PATIENCE_MS = 45_000;

/** Waits until `probe` answers something truthy, and answers that. */
export async function until<T>(
  what: string,
  probe: () => T | Promise<T>,
): Promise<Exclude<T, false | null | undefined>> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const value = await probe();
    if (value) return value as Exclude<T, false | null | undefined>;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await setTimeout(POLL_MS);
  }
}
