import { CHANNELS, type ByChannel, type Channel } from '@veersetu/domain/matching/channel-plan';
import type { DonationHistory } from '@veersetu/domain/matching/history';
import type { SecondPlace } from '@veersetu/domain/matching/routine';
import { MINUTE } from '@veersetu/domain/time/durations';
import { ALL_HOURS, type DailyHours } from '@veersetu/domain/time/hours';
import { randomBeta, randomExponential, randomLogNormal, randomNormal } from 'd3-random';

// How the people of a lifelike scenario live. These are assumptions, and no policy reads them.
const SLEEP = { bedtime: 23, spread: 1, hours: 7.5, nightWorkers: 0.08, theirBedtime: 9 };
const WORK = { commuters: 0.6, from: 9, until: 18, days: [1, 2, 3, 4, 5, 6], mayLeave: 0.4 };
/** The share who tell the platform of their second place, and of their hours. */
const TELLS = { place: 0.5, hours: 0.25 };
const HAS = { email: 0.6, push: 0.25, whatsapp: 0.45, smsBesideEmail: 0.3 };
/** The mean share of messages that are read, and how soon beside the person's usual delay. */
export const CHANNEL_TRUTH: ByChannel<{ reach: number; delay: number }> = {
  mail: { reach: 0.45, delay: 120 / 45 },
  push: { reach: 0.6, delay: 20 / 45 },
  sms: { reach: 0.6, delay: 30 / 45 },
  whatsapp: { reach: 0.85, delay: 20 / 45 },
};
/** Small, so that most people either read a channel or do not. */
const REACH_CONCENTRATION = 1.5;
export const USUAL_DELAY = { median: 45 * MINUTE, sigma: 0.7 };
/** The product's default prices, in rupees. */
export const PRICES: ByChannel<number> = { mail: 0, push: 0, sms: 0.2, whatsapp: 0.86 };
/**
 * Half bring a history. They have given at a pace that follows their willingness only loosely: the
 * noise is set so that the history foretells them no better than it does the real donors.
 */
const HISTORY = { share: 0.5, months: { least: 2, most: 98 }, aMonth: 0.13, noise: 0.35, rest: 3 };

export interface Life {
  sleep: DailyHours | null;
  work: SecondPlace | null;
  mayLeaveWork: boolean;
  /** The chance that they read a message, on each channel. */
  reach: ByChannel<number>;
  told: Told;
}

/** What a person has told the platform. */
export interface Told {
  channels: Channel[];
  secondPlace: SecondPlace | null;
  askHours: DailyHours | null;
  history: DonationHistory | null;
}

/** Always awake, and has said so. */
export const PLAIN_LIFE: Life = {
  sleep: null,
  work: null,
  mayLeaveWork: true,
  reach: { mail: 1, push: 0, sms: 0, whatsapp: 0 },
  told: { channels: ['mail'], secondPlace: null, askHours: ALL_HOURS, history: null },
};

/** Answers a function that makes up a life, for someone this many times as willing as the mean. */
export function livesFrom(
  random: () => number,
  workplace: () => string,
): (willingness: number) => Life {
  const normal = randomNormal.source(random)(0, SLEEP.spread);
  const noise = randomLogNormal.source(random)(0, HISTORY.noise);
  const gap = randomExponential.source(random)(1);
  const readers = CHANNELS.map((channel) => {
    const { reach } = CHANNEL_TRUTH[channel];
    const beta = randomBeta.source(random);
    return [channel, beta(reach * REACH_CONCENTRATION, (1 - reach) * REACH_CONCENTRATION)] as const;
  });

  function history(willingness: number): DonationHistory {
    const { least, most } = HISTORY.months;
    const monthsSinceFirst = least + random() * (most - least);
    const pace = HISTORY.aMonth * willingness * noise();
    let [count, monthsSinceLast] = [1, monthsSinceFirst];
    for (let next; (next = monthsSinceLast - HISTORY.rest - gap() / pace) > 0; count++)
      monthsSinceLast = next;
    return { count, monthsSinceFirst, monthsSinceLast };
  }

  function channels(): Channel[] {
    const hasEmail = random() < HAS.email;
    const has: ByChannel<boolean> = {
      mail: hasEmail,
      push: random() < HAS.push,
      sms: !hasEmail || random() < HAS.smsBesideEmail,
      whatsapp: random() < HAS.whatsapp,
    };
    return CHANNELS.filter((channel) => has[channel]);
  }

  return (willingness) => {
    const worksNights = random() < SLEEP.nightWorkers;
    const bedtime = ((worksNights ? SLEEP.theirBedtime : SLEEP.bedtime) + normal() + 24) % 24;
    const sleep = { from: bedtime, until: (bedtime + SLEEP.hours) % 24 };
    const { from, until, days } = WORK;
    const work =
      !worksNights && random() < WORK.commuters ? { anchor: workplace(), from, until, days } : null;
    const awake = { from: Math.ceil(sleep.until) % 24, until: Math.floor(sleep.from) };
    return {
      sleep,
      work,
      mayLeaveWork: random() < WORK.mayLeave,
      reach: Object.fromEntries(readers.map(([name, draw]) => [name, draw()])) as Life['reach'],
      told: {
        channels: channels(),
        secondPlace: random() < TELLS.place ? work : null,
        askHours: random() < TELLS.hours ? awake : null,
        history: random() < HISTORY.share ? history(willingness) : null,
      },
    };
  };
}
