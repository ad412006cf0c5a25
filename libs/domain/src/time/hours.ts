import { INDIA_OFFSET } from './days.js';
import { after, DAY, HOUR } from './durations.js';

/** A part of every day, by the clock in India. It runs past midnight if `until` is the smaller. */
export interface DailyHours {
  from: number;
  until: number;
}

export const ALL_HOURS: DailyHours = { from: 0, until: 24 };

/** 1 January 1970 was a Thursday. */
const FIRST_WEEKDAY = 4;

/** The same hour twice, like 0 and 24, is the whole day. */
export const lengthOf = ({ from, until }: DailyHours): number =>
  ((until - from + 24) % 24 || 24) * HOUR;

/** Counted from the first time that these hours began, so that whole days can be divided off. */
const sinceFirst = ({ from }: DailyHours, time: Date): number =>
  time.getTime() + INDIA_OFFSET - from * HOUR;

/** When these hours last began. */
export const lastStartOf = (hours: DailyHours, time: Date): Date =>
  after(time, -(sinceFirst(hours, time) % DAY));

export const isWithin = (hours: DailyHours, time: Date): boolean =>
  sinceFirst(hours, time) % DAY < lengthOf(hours);

/** The first moment within these hours, from `time` on. */
export const nextWithin = (hours: DailyHours, time: Date): Date =>
  isWithin(hours, time) ? time : after(lastStartOf(hours, time), DAY);

/** How much of the time between two moments lies within these hours. */
export function timeWithin(hours: DailyHours, from: Date, to: Date): number {
  const length = lengthOf(hours);
  const upTo = (since: number): number =>
    Math.floor(since / DAY) * length + Math.min(since % DAY, length);
  return Math.max(0, upTo(sinceFirst(hours, to)) - upTo(sinceFirst(hours, from)));
}

/** From 0 for Sunday, in India. */
export const weekdayOf = (time: Date): number =>
  (Math.floor((time.getTime() + INDIA_OFFSET) / DAY) + FIRST_WEEKDAY) % 7;
