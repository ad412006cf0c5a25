import { after, elapsed, HOUR } from '../time/durations.js';
import type { Tally } from './prior.js';
import { mayRingAt, WORTH_WAKING_WITHIN } from './quiet-hours.js';

export const CHANNELS = ['mail', 'push', 'sms', 'whatsapp'] as const;
export type Channel = (typeof CHANNELS)[number];
export type ByChannel<T> = Record<Channel, T>;

export interface ChannelMarket {
  /** In rupees for one alert. */
  prices: ByChannel<number>;
  /** The share of alerts that are answered, on the whole site. */
  rates: ByChannel<number>;
}

export interface Reachable {
  chosen: readonly Channel[];
  /** How many alerts they have answered on each. */
  answers: Partial<ByChannel<number>>;
}

/** A step with a time is a follow-up: it goes then, unless it has been answered or is not needed. */
export interface ChannelStep {
  channel: Channel;
  followUpAt?: Date;
}

const FIRST_GUESS: ByChannel<number> = { mail: 0.015, push: 0.02, sms: 0.02, whatsapp: 0.03 };
/** A guess weighs as much as this many answers. */
const GUESS_WEIGHT = 10;
/** A donor's patience, in rupees a message, so that a cheap channel which nobody reads does not win. */
const PATIENCE = 2;
/** A channel is given this share of the time to spare before the next is tried, up to a limit. */
const WAIT = { share: 1 / 6, longest: 3 * HOUR };

export const learnChannelRates = (seen: Partial<ByChannel<Tally>>): ByChannel<number> =>
  Object.fromEntries(
    CHANNELS.map((channel) => {
      const { tries, hits } = seen[channel] ?? { tries: 0, hits: 0 };
      return [channel, (hits + GUESS_WEIGHT) / (tries + GUESS_WEIGHT / FIRST_GUESS[channel])];
    }),
  ) as ByChannel<number>;

/** The deadline calls for every channel at once. */
export const isUrgent = (neededBy: Date, now: Date): boolean =>
  neededBy > now && elapsed(now, neededBy) <= WORTH_WAKING_WITHIN;

/**
 * The order in which one alert takes a donor's channels. The free ones go at once, and the paid ones
 * follow, the best value first. A paid one goes at once if it is how this donor answers.
 */
export function planChannels(
  { chosen, answers }: Reachable,
  { prices, rates }: ChannelMarket,
  neededBy: Date,
  now: Date,
): ChannelStep[] {
  if (isUrgent(neededBy, now)) return chosen.map((channel) => ({ channel }));
  const answered = (channel: Channel): number => answers[channel] ?? 0;
  const valueOf = (channel: Channel): number =>
    (rates[channel] * (1 + 2 * answered(channel))) / (prices[channel] + PATIENCE);
  const free = chosen.filter((channel) => prices[channel] === 0);
  const paid = chosen
    .filter((channel) => prices[channel] > 0)
    .sort((one, other) => valueOf(other) - valueOf(one));
  const [best] = paid;
  const isCalledFor = best && free.every((channel) => answered(channel) < answered(best));
  const first = [...free, ...paid.splice(0, isCalledFor ? 1 : 0)];

  const start = mayRingAt(neededBy, now);
  const spare = neededBy > now ? elapsed(start, neededBy) - WORTH_WAKING_WITHIN : Infinity;
  const wait = Math.min(WAIT.longest, Math.max(0, spare) * WAIT.share);
  return [
    ...first.map((channel) => ({ channel })),
    ...paid.map((channel, place) => ({ channel, followUpAt: after(start, (place + 1) * wait) })),
  ];
}
