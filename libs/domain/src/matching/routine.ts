import { after, before, DAY, elapsed, HOUR } from '../time/durations.js';
import {
  isWithin,
  lastStartOf,
  lengthOf,
  nextWithin,
  weekdayOf,
  type DailyHours,
} from '../time/hours.js';
import { USUAL_HOURS } from './quiet-hours.js';

/** Where a donor is for a part of the week: at work, or at college. */
export interface SecondPlace extends DailyHours {
  anchor: string;
  /** The days on which those hours begin, from 0 for Sunday. */
  days: readonly number[];
}

/** Where a donor is, and when they can be asked. */
export interface Routine {
  anchor: string;
  secondPlace?: SecondPlace | null;
  /** Null for the usual hours. */
  askHours?: DailyHours | null;
  /** They chose hours that take in the night, or have said yes in the night. */
  answersAtNight?: boolean;
}

/** How a need meets the clock, which is the same for all the donors of one wave. */
export interface Timing {
  now: Date;
  /** When those who keep the usual hours can answer: now, or in the morning if the need can wait. */
  answerAt: Date;
  /** After this it is too late to set out. */
  setOutBy: Date;
  /** Most donors are asleep, and the need cannot wait for them. */
  isNightCall: boolean;
}

/** What a donor's routine leaves open for one need. */
export interface Opening {
  /** The places from which they can set out in time. */
  fromHome: boolean;
  fromSecondPlace: boolean;
  /** The share of their usual chance that is left at this hour. */
  weight: number;
  /** Set if their own hours have yet to begin. */
  notBefore?: Date;
}

/** `anchor` is the nearest of the places from which they can set out. */
export type Approach = Pick<Opening, 'weight' | 'notBefore'> & { anchor: string; km: number };

export const NIGHT: DailyHours = { from: 23, until: 6 };
/** The share of their usual chance that is left in someone who is woken. */
export const ASLEEP = 0.2;
/** Someone whose hours begin later is asked only when few others are left. */
const OUT_OF_HOURS = 0.1;
const SOON = 1 * HOUR;
const JOURNEY = 2 * HOUR;
/** From the first alerts of the morning to the donations that they bring. */
const MORNING_NEEDS = 3 * HOUR;
/** A place at which the donor will be only later than this is no reason to ask them now. */
const LOOK_AHEAD = 12 * HOUR;

export const takesInNight = (hours: DailyHours): boolean =>
  (24 + 3 - hours.from) % 24 < lengthOf(hours) / HOUR;

/** Whether the morning is soon enough. Once the deadline has passed, nobody is woken for a guess. */
export function canWait(giveBy: Date, now: Date): boolean {
  return giveBy <= now || elapsed(nextWithin(USUAL_HOURS, now), giveBy) >= MORNING_NEEDS;
}

/** `giveBy` is the last moment at which a donation is in time. */
export function timingOf(giveBy: Date, now: Date): Timing {
  const waits = canWait(giveBy, now);
  return {
    now,
    answerAt: waits ? nextWithin(USUAL_HOURS, now) : now,
    setOutBy: giveBy > now ? before(giveBy, JOURNEY) : after(now, DAY),
    isNightCall: !waits && isWithin(NIGHT, now),
  };
}

/** Where a donor is at some time between two moments, which are less than a day apart. */
function placesBetween(
  secondPlace: Routine['secondPlace'],
  from: Date,
  to: Date,
): Pick<Opening, 'fromHome' | 'fromSecondPlace'> {
  if (!secondPlace) return { fromHome: true, fromSecondPlace: false };
  const began = lastStartOf(secondPlace, from);
  const [ends, beginsAgain] = [after(began, lengthOf(secondPlace)), after(began, DAY)];
  const isOn = (start: Date): boolean => secondPlace.days.includes(weekdayOf(start));
  return from < ends && isOn(began)
    ? { fromHome: to > ends, fromSecondPlace: true }
    : { fromHome: true, fromSecondPlace: to > beginsAgain && isOn(beginsAgain) };
}

/** Null if the donor's own hours begin too late for the need. */
export function openingOf(
  { secondPlace, askHours, answersAtNight }: Routine,
  { now, answerAt, setOutBy, isNightCall }: Timing,
): Opening | null {
  const askAt = askHours ? nextWithin(askHours, now) : answerAt;
  const isLater = Boolean(askHours) && askAt > now;
  if (isLater && askAt > setOutBy) return null;

  const until = new Date(Math.min(Number(setOutBy), Number(askAt) + LOOK_AHEAD));
  const places = placesBetween(secondPlace, askAt, until);
  const weight = isNightCall && !answersAtNight ? ASLEEP : 1;
  if (!isLater) return { ...places, weight };
  return {
    ...places,
    weight: askAt > after(answerAt, SOON) ? OUT_OF_HOURS : weight,
    notBefore: askAt,
  };
}

export function approachTo(
  donor: Routine,
  timing: Timing,
  kmFrom: (anchor: string) => number,
): Approach | null {
  const opening = openingOf(donor, timing);
  if (!opening) return null;
  const { fromHome, fromSecondPlace, weight, notBefore } = opening;
  const second = fromSecondPlace ? donor.secondPlace?.anchor : undefined;
  const anchor =
    second && (!fromHome || kmFrom(second) < kmFrom(donor.anchor)) ? second : donor.anchor;
  return { anchor, km: kmFrom(anchor), weight, notBefore };
}
