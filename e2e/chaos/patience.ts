import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '@veersetu/domain/time/durations';

const [FIRST_PAUSE, LONGEST_PAUSE] = [200, 2 * SECOND];
const PATIENCE = 4 * MINUTE;

/**
 * Waits for a truthy answer, asking less often as time goes by. A probe that throws is asked again,
 * and its last error is the cause.
 */
export async function eventually<T>(what: string, probe: () => Promise<T>) {
  const deadline = Date.now() + PATIENCE;
  for (let pause = FIRST_PAUSE; ; pause = Math.min(1.3 * pause, LONGEST_PAUSE)) {
    let cause: unknown;
    const value = await probe().catch((error) => void (cause = error));
    if (value) return value as Exclude<T, false | null | undefined>;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`, { cause });
    await sleep(pause);
  }
}
