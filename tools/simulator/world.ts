import type { Sex } from '@veersetu/domain/accounts/person';
import type { Component } from '@veersetu/domain/blood/components';
import type { BloodGroup } from '@veersetu/domain/blood/groups';
import { DAY, HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { loadPlaces } from '@veersetu/directories/load-places';
import { randomBeta, randomExponential, randomLcg, randomLogNormal } from 'd3-random';
import { HOURS_TO_DEADLINE, POPULATION, UNITS, type Mix, type Scenario } from './scenarios.js';

// The truth about the simulated donors. No policy imports this file's constants.
const RESPONSE = { mean: 0.03, shape: 0.75, halvingKm: 20 };
const NO_SHOW = { alpha: 4, beta: 6 };
const USUAL_DELAY = { median: 45 * MINUTE, sigma: 0.7 };
const JOURNEY = { shortest: 1 * HOUR, longest: 4 * HOUR };
const MALE_SHARE = 0.8;

export const START = Date.UTC(2027, 0);

export interface Person {
  pincode: string;
  bloodGroup: BloodGroup;
  sex: Sex;
  rate: number;
  usualDelay: number;
  noShow: number;
}

export interface Patient {
  at: number;
  pincode: string;
  bloodGroup: BloodGroup;
  component: Component;
  units: number;
  neededBy: Date;
}

/** One seed's people and patients, which every policy meets alike, and how the people behave. */
export class World {
  readonly people: Person[];
  readonly patients: Patient[] = [];
  readonly random: () => number;

  constructor(
    private readonly scenario: Scenario,
    seed: number,
  ) {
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
        pincode: this.draw(homes),
        bloodGroup: this.draw(POPULATION),
        sex: random() < MALE_SHARE ? 'Male' : 'Female',
        rate: Math.min(1, rate() * scenario.response.rate),
        usualDelay: delay(),
        noShow: noShow(),
      }));
    });

    const hospitals = this.pincodesWithin(scenario.hospitalsWithinKm);
    const gap = randomExponential.source(random)(scenario.requestsADay / DAY);
    for (let at = START + gap(); at < START + scenario.days * DAY; at += gap()) {
      this.patients.push({
        at,
        pincode: this.draw(hospitals),
        bloodGroup: this.draw(scenario.patients),
        component: this.draw(scenario.components),
        units: this.draw(UNITS),
        neededBy: new Date(at + this.draw(HOURS_TO_DEADLINE) * HOUR),
      });
    }
  }

  chanceOfYes({ rate }: Person, km: number): number {
    return rate * 0.5 ** ((km * this.scenario.response.decay) / RESPONSE.halvingKm);
  }

  delayOf({ usualDelay }: Person): number {
    return -usualDelay * Math.log(1 - this.random());
  }

  journey(): number {
    return JOURNEY.shortest + this.random() * (JOURNEY.longest - JOURNEY.shortest);
  }

  private pincodesWithin(km: number): Mix<string> {
    return loadPlaces()
      .within(this.scenario.pincode, km)
      .map(({ pincode }) => [pincode, 1]);
  }

  private draw<T>(mix: Mix<T>): T {
    let left = this.random() * mix.reduce((sum, [, weight]) => sum + weight, 0);
    const drawn = mix.find(([, weight]) => (left -= weight) <= 0);
    if (!drawn) throw new Error('There is nothing to draw from.');
    return drawn[0];
  }
}
