import { SECOND } from '@veersetu/domain/time/durations';
import type { DueWork } from '@veersetu/platform/work/due-work';

/** A queue's limit counts whole runs, so a fraction becomes a longer period. */
export function perSecond(rate: number): DueWork['rate'] {
  const max = Math.max(1, Math.floor(rate));
  return { max, duration: Math.ceil((max / rate) * SECOND) };
}
