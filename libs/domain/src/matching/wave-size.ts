import { elapsed, HOUR, MINUTE } from '../time/durations.js';
import { NEIGHBOURHOOD } from './limits.js';

export interface PastWave {
  at: Date;
  size: number;
}

export interface Search {
  missingPledges: number;
  neededBy: Date;
  waves: readonly PastWave[];
}

/** Published response to one appeal is 3 to 4 %, so a wave is tens or hundreds of alerts. */
const RESPONSE_RATE = 0.03;
/** Half of those who will ever answer an alert are taken to have done so in this time. */
const ANSWER_HALF_LIFE = 45 * MINUTE;
const WAVE = { min: NEIGHBOURHOOD.donors, max: 500 } as const;

/** With little time left there is no second chance, so the search asks more people sooner. */
const PACES = [
  { within: 6 * HOUR, margin: 3, interval: 10 * MINUTE },
  { within: 24 * HOUR, margin: 2, interval: 20 * MINUTE },
] as const;
const UNHURRIED = { margin: 1, interval: 60 * MINUTE } as const;

const paceAt = (now: Date, neededBy: Date): { margin: number; interval: number } =>
  PACES.find(({ within }) => elapsed(now, neededBy) <= within) ?? UNHURRIED;

/** How many donors to alert now, given that some of those already alerted will still answer. */
export function waveSize({ missingPledges, neededBy, waves }: Search, now: Date): number {
  const stillToAnswer = waves.reduce(
    (sum, { at, size }) => sum + size * 0.5 ** (elapsed(at, now) / ANSWER_HALF_LIFE),
    0,
  );
  const wanted = Math.ceil((missingPledges * paceAt(now, neededBy).margin) / RESPONSE_RATE);
  const shortfall = Math.round(wanted - stillToAnswer);
  return shortfall > 0 ? Math.min(WAVE.max, Math.max(WAVE.min, shortfall)) : 0;
}

export const waveInterval = (neededBy: Date, now: Date): number => paceAt(now, neededBy).interval;
