import type { Sex } from '@veersetu/domain/accounts/person';
import type { Component } from '@veersetu/domain/blood/components';
import type { BloodGroup } from '@veersetu/domain/blood/groups';
import type { Channel } from '@veersetu/domain/matching/channel-plan';
import { DAY, HOUR } from '@veersetu/domain/time/durations';
import {
  isWithin,
  lastStartOf,
  lengthOf,
  nextWithin,
  weekdayOf,
  type DailyHours,
} from '@veersetu/domain/time/hours';
import { loadPlaces } from '@veersetu/directories/load-places';
import { randomBeta, randomExponential, randomLcg, randomLogNormal } from 'd3-random';
import { Distances } from './distances.js';
import { CHANNEL_TRUTH, livesFrom, PLAIN_LIFE, USUAL_DELAY, type Life } from './life.js';
import {
  APPEAL,
  HOURS_TO_DEADLINE,
  POPULATION,
  UNITS,
  type Mix,
  type Scenario,
} from './scenarios.js';

// The truth about the simulated donors. No policy imports this file's constants.
const RESPONSE = { mean: 0.03, shape: 0.75, halvingKm: 20 };
const NO_SHOW = { alpha: 4, beta: 6 };

const JOURNEY = { shortest: 1 * HOUR, longest: 4 * HOUR };
const MALE_SHARE = 0.8;
/** The chance that a phone wakes its owner. Mail never does. */
const WAKES = 0.15;
/** This share of blood centres take donors only by day. */
const DAY_CENTRES = { share: 0.4, hours: { from: 8, until: 20 } };
/** A donor who will be nearer later, and still in time, counts that distance at this discount. */
const LATER = { discount: 0.7, within: 12 * HOUR };

export const START = Date.UTC(2027, 0);

export interface Person {
  pincode: string;
  bloodGroup: BloodGroup;
  sex: Sex;
  rate: number;
  usualDelay: number;
  noShow: number;
  life: Life;
}

export interface Patient {
  at: number;
  pincode: string;
  bloodGroup: BloodGroup;
  component: Component;
  units: number;
  neededBy: Date;
  openHours: DailyHours | null;
  /** A blood centre's appeal, with no patient. */
  shelf?: boolean;
}

/** When these hours end, if `time` is within them. */
const endOf = (hours: DailyHours, time: number): number | undefined =>
  isWithin(hours, new Date(time))
    ? Number(lastStartOf(hours, new Date(time))) + lengthOf(hours)
    : undefined;

const leavesWorkAt = ({ work }: Life, time: number): number | undefined =>
  work?.days.includes(weekdayOf(new Date(time))) ? endOf(work, time) : undefined;

/** One seed's people and patients, which every policy meets alike, and how the people behave. */
export class World {
  readonly people: Person[];
  readonly patients: Patient[] = [];
  readonly random: () => number;
  readonly distances: Distances;

  constructor(
    private readonly scenario: Scenario,
    seed: number,
  ) {
    this.distances = new Distances(
      this.pincodesWithin(Math.max(...scenario.donors.map(({ km }) => km))),
    );
    const random = (this.random = randomLcg(seed));
    const rate = randomBeta.source(random)(
      RESPONSE.shape,
      RESPONSE.shape / RESPONSE.mean - RESPONSE.shape,
    );
    const noShow = randomBeta.source(random)(NO_SHOW.alpha, NO_SHOW.beta);
    const delay = randomLogNormal.source(random)(Math.log(USUAL_DELAY.median), USUAL_DELAY.sigma);
    this.people = scenario.donors.flatMap(({ count, km }) => {
      const homes = this.pincodesWithin(km);
      return Array.from({ length: count }, () => ({
        pincode: this.pick(homes),
        bloodGroup: this.draw(POPULATION),
        sex: random() < MALE_SHARE ? 'Male' : 'Female',
        rate: Math.min(1, rate() * scenario.response.rate),
        usualDelay: delay(),
        noShow: noShow(),
        life: PLAIN_LIFE,
      }));
    });

    const hospitals = this.pincodesWithin(scenario.hospitalsWithinKm);
    const gap = randomExponential.source(random)(scenario.requestsADay / DAY);
    for (let at = START + gap(); at < START + scenario.days * DAY; at += gap()) {
      this.patients.push({
        at,
        pincode: this.pick(hospitals),
        openHours: null,
        bloodGroup: this.draw(scenario.patients),
        component: this.draw(scenario.components),
        units: this.draw(UNITS),
        neededBy: new Date(at + this.draw(HOURS_TO_DEADLINE) * HOUR),
      });
    }
    if (scenario.lifelike) this.makeLifelike(hospitals);
    // From a stream of their own, so that the patients are the same with appeals and without.
    if (scenario.appealsADay) this.addAppeals(scenario.appealsADay, hospitals, randomLcg(-seed));
  }

  /** When the person reads a message, if they ever do. */
  readAt({ life, usualDelay }: Person, channel: Channel, sentAt: number): number | undefined {
    if (this.random() >= life.reach[channel]) return undefined;
    const pace = life.sleep ? CHANNEL_TRUTH[channel].delay : 1;
    const delay = -usualDelay * pace * Math.log(1 - this.random());
    if (!life.sleep) return sentAt + delay;
    const isWoken = channel !== 'mail' && this.random() < WAKES;
    const wakesAt = endOf(life.sleep, sentAt);
    if (wakesAt) return isWoken ? sentAt + delay : wakesAt + delay;
    return endOf(life.sleep, sentAt + delay) ?? sentAt + delay;
  }

  /** The chance of a yes from someone who reads an alert at this time. */
  chanceOfYes(person: Person, { pincode, neededBy }: Patient, time: number): number {
    const { rate, life } = person;
    const from = (place: string): number =>
      0.5 **
      ((this.distances.km(pincode, place) * this.scenario.response.decay) / RESPONSE.halvingKm);
    if (!life.work) return rate * from(person.pincode);
    const [home, work] = [from(person.pincode), from(life.work.anchor)];
    const leavesAt = leavesWorkAt(life, time);
    const movesAt = leavesAt ?? Number(nextWithin(life.work, new Date(time)));
    const isInTime =
      movesAt < Math.min(time + LATER.within, Number(neededBy) - JOURNEY.shortest) &&
      (leavesAt ?? leavesWorkAt(life, movesAt)) !== undefined;
    const [here, later] = leavesAt ? [work, home] : [home, work];
    return rate * Math.max(here, isInTime ? later * LATER.discount : 0);
  }

  /** The chance that the person reads an alert that goes on all their channels. */
  reachOf({ life }: Person): number {
    return 1 - life.told.channels.reduce((missed, it) => missed * (1 - life.reach[it]), 1);
  }

  /** When someone who says yes can be there: after work or sleep if need be, and when it is open. */
  arrivalOf({ life }: Person, { neededBy, openHours }: Patient, time: number): number {
    const journey = JOURNEY.shortest + this.random() * (JOURNEY.longest - JOURNEY.shortest);
    const freeAt = (life.mayLeaveWork ? undefined : leavesWorkAt(life, time)) ?? time;
    let arrival = freeAt + journey;
    const wakesAt = life.sleep && endOf(life.sleep, arrival);
    // Nobody goes out at night for a need that is still there in the morning, or is past saving.
    if (wakesAt && (wakesAt + journey <= Number(neededBy) || arrival > Number(neededBy)))
      arrival = wakesAt + journey;
    return openHours ? Number(nextWithin(openHours, new Date(arrival))) : arrival;
  }

  private makeLifelike(hospitals: readonly string[]): void {
    const lifeOf = livesFrom(this.random, () => this.pick(hospitals));
    const mean = RESPONSE.mean * this.scenario.response.rate;
    for (const person of this.people) person.life = lifeOf(person.rate / mean);
    const byDay = new Set(hospitals.filter(() => this.random() < DAY_CENTRES.share));
    for (const patient of this.patients)
      patient.openHours = byDay.has(patient.pincode) ? DAY_CENTRES.hours : null;
  }

  private addAppeals(aDay: number, hospitals: readonly string[], random: () => number): void {
    const gap = randomExponential.source(random)(aDay / DAY);
    // Some are already under way when the first patient comes.
    const first = START - APPEAL.days * DAY;
    for (let at = first + gap(); at < START + this.scenario.days * DAY; at += gap()) {
      this.patients.push({
        at,
        pincode: this.pick(hospitals, random),
        bloodGroup: this.draw(this.scenario.patients, random),
        component: 'WHOLE BLOOD',
        units: APPEAL.units,
        neededBy: new Date(at + APPEAL.days * DAY),
        openHours: DAY_CENTRES.hours,
        shelf: true,
      });
    }
  }

  private pincodesWithin(km: number): string[] {
    return loadPlaces()
      .within(this.scenario.pincode, km)
      .map(({ pincode }) => pincode);
  }

  private pick(pincodes: readonly string[], random = this.random): string {
    return pincodes[Math.floor(random() * pincodes.length)] ?? this.scenario.pincode;
  }

  private draw<T>(mix: Mix<T>, random = this.random): T {
    let left = random() * mix.reduce((sum, [, weight]) => sum + weight, 0);
    const drawn = mix.find(([, weight]) => (left -= weight) <= 0);
    if (!drawn) throw new Error('There is nothing to draw from.');
    return drawn[0];
  }
}
