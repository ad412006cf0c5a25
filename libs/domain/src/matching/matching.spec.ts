import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { BLOOD_GROUPS } from '../blood/groups.js';
import { after, before, DAY, HOUR, MINUTE } from '../time/durations.js';
import { alsoListed } from './also-listed.js';
import { chooseWave, type BandQuery } from './choose-wave.js';
import { chanceOfFilling } from './forecast.js';
import { keennessOf } from './keenness.js';
import { bandOf, learnPrior } from './prior.js';
import { rank, type Candidate } from './ranking.js';
import { scarcityIn, shareOfSpare } from './scarcity.js';
import { lastChanceOf, yesesWanted, type Search } from './wave-size.js';

const now = new Date('2027-01-01T06:00:00Z');
const NOTHING = { tries: 0, hits: 0 };
const prior = learnPrior({ alerts: [], pledges: NOTHING });
const need = { bloodGroup: 'A+', component: 'DRC', neededBy: after(now, DAY) } as const;

type Donor = Candidate & { recentAlerts: number };
const donor = (given: Partial<Donor> = {}): Donor => ({
  bloodGroup: 'A+',
  km: 2,
  keenness: 1,
  recentAlerts: 0,
  ...given,
});
const many = (count: number, given?: Partial<Donor>) =>
  Array.from({ length: count }, () => donor(given));
/** It is 11:30 on a Friday in India. */
const centreUntil = (closes: string, days = [0, 1, 2, 3, 4, 5, 6]) => ({
  hours: { days, opens: '08:00', closes },
});
const pledged = (count: number) => Array(count).fill({ status: 'pledged' });
const search = (given: Partial<Search>): Search => ({
  units: 1,
  pledges: [],
  waves: [],
  neededBy: need.neededBy,
  ...given,
});

describe('learning', () => {
  test('a little evidence barely moves the prior, and much decides it', () => {
    const after = (tries: number) =>
      learnPrior({ alerts: [{ tries, hits: tries / 10 }], pledges: NOTHING }).yesByBand;
    expect(after(10)[0]).toBeLessThan(0.035);
    expect(after(100_000)[0]).toBeCloseTo(0.1, 3);
    // A band with no alerts of its own follows the overall level.
    expect(after(100_000)[3]! / prior.yesByBand[3]!).toBeCloseTo(10 / 3, 1);
  });

  test('a newcomer stands between a donor who has answered and one who has not', () => {
    expect(keennessOf({ yeses: 0, expected: 0 })).toBe(1);
    expect(keennessOf({ yeses: 1, expected: 0.3 })).toBeGreaterThan(1);
    expect(keennessOf({ yeses: 0, expected: 0.03 })).toBeLessThan(1);
  });
});

test.each<[string, Partial<Donor>]>([
  ['farther away', { km: 2.5 }],
  ['of another group', { bloodGroup: 'O+' }],
  ['Rh-negative', { bloodGroup: 'A-' }],
  ['less keen', { keenness: 0.9 }],
])('other things equal, a donor who is %s is asked later', (_, difference) => {
  const ranked = rank([donor(difference), donor()], need, prior);
  expect(ranked.map(({ candidate }) => candidate)).toEqual([donor(), donor(difference)]);
});

describe('choosing a wave', () => {
  const choose = (donors: Donor[], yeses: number, neededBy = need.neededBy) => {
    const source = ({ band, keenerThan, fewerAlertsThan, limit }: BandQuery) =>
      donors
        .filter(
          (it) =>
            bandOf(it.km) === band && it.keenness > keenerThan && it.recentAlerts < fewerAlertsThan,
        )
        .sort((one, other) => other.keenness - one.keenness)
        .slice(0, limit);
    return chooseWave(source, { need: { ...need, neededBy }, prior, yeses, now });
  };

  test('takes just enough donors for the yeses wanted, up to a limit', async () => {
    expect(await choose(many(1000), 1)).toMatchObject({ chosen: { length: 34 }, exhausted: false });
    expect(await choose(many(1000, { keenness: 0.2 }), 1)).toMatchObject({
      chosen: { length: 167 },
    });
    expect(await choose(many(1000), 99)).toMatchObject({
      chosen: { length: 500 },
      exhausted: false,
    });
    expect(await choose(many(30), 1)).toMatchObject({ chosen: { length: 30 }, exhausted: true });
  });

  test('of one group, is as good as ranking everybody', async () => {
    const donors = fc.array(
      fc.record({
        km: fc.integer({ min: 0, max: 100 }),
        keenness: fc.integer({ min: 1, max: 40 }),
      }),
      { minLength: 250, maxLength: 400 },
    );
    const property = fc.asyncProperty(donors, async (drawn) => {
      const everybody = [
        ...many(21),
        ...drawn.map(({ km, keenness }) => donor({ km, keenness: keenness / 10 })),
      ];
      const { chosen } = await choose(everybody, 2);
      const best = rank(everybody, need, prior).slice(0, chosen.length);
      expect(chosen.map(({ chance }) => chance)).toEqual(best.map(({ chance }) => chance));
    });
    await fc.assert(property, { seed: 7, numRuns: 50 });
  });

  test('holds all of twenty donors within 15 km, whoever they are, but not of twenty-one', async () => {
    const unlikely = (count: number) =>
      many(count).map((_, index) =>
        donor({ km: 14, keenness: 0.1, recentAlerts: 2, bloodGroup: BLOOD_GROUPS[index % 2] }),
      );
    const near = async (count: number) =>
      (await choose([...unlikely(count), ...many(500, { km: 16 })], 1)).chosen.filter(
        (it) => it.candidate.km < 15,
      );
    expect([(await near(20)).length, (await near(21)).length]).toEqual([20, 0]);
  });

  test("keeps a donor's last alert of the week for an emergency", async () => {
    const tired = many(100, { recentAlerts: 2 });
    expect((await choose(tired, 1)).chosen).toEqual([]);
    expect((await choose(tired, 1, after(now, 6 * HOUR))).chosen).toHaveLength(34);
  });
});

describe('the size of a wave', () => {
  const wanted = (given: Partial<Search>, scarcity = 0) =>
    yesesWanted(search(given), prior, scarcity, now);

  test('covers the open units, with a margin that grows as the deadline nears', () => {
    const donations = [300, 24, 6].map(
      (hours) => wanted({ units: 2, neededBy: after(now, hours * HOUR) }) * prior.showRate,
    );
    expect(donations.map((it) => it.toFixed(2))).toEqual(['2.02', '2.25', '2.34']);
  });

  test('counts on answers to a fresh wave, and less so as it ages', () => {
    const neededBy = after(now, 18 * HOUR);
    const sentAgo = (age: number) =>
      wanted({ neededBy, waves: [{ at: before(now, age), size: 60, yeses: 1.94 }] });
    expect([0, 10 * MINUTE, HOUR, DAY].map((age) => sentAgo(age).toFixed(2))).toEqual([
      '0.00',
      '0.00',
      '0.97',
      '1.94',
    ]);
  });

  test('waits longer for answers when there are days to spare, unless donors are scarce', () => {
    const neededBy = after(now, 3 * DAY);
    const sentAgo = (age: number, scarcity: number) => {
      const yeses = wanted({ neededBy }, scarcity);
      return wanted({ neededBy, waves: [{ at: before(now, age), size: 60, yeses }] }, scarcity);
    };
    const waits = [sentAgo(2 * HOUR, 0), sentAgo(3 * HOUR, 0), sentAgo(HOUR, 1)];
    expect(waits.map((yeses) => yeses > 0)).toEqual([false, true, true]);
  });

  test('takes the closing of the centre for the deadline, on the days that it opens', () => {
    const lastChance = (neededBy: string, centre: Search['centre']) =>
      lastChanceOf(search({ neededBy: new Date(`${neededBy}+05:30`), centre }));
    const friday = new Date('2027-01-01T17:00+05:30');
    expect(lastChance('2027-01-02T07:00', centreUntil('17:00'))).toEqual(friday);
    expect(lastChance('2027-01-03T12:00', centreUntil('17:00', [1, 2, 3, 4, 5]))).toEqual(friday);
    expect(lastChance('2027-01-01T17:00', centreUntil('24:00'))).toEqual(friday);

    const covered = { pledges: pledged(1), neededBy: after(now, 18 * HOUR) };
    expect(wanted(covered)).toBe(0);
    expect(wanted({ ...covered, centre: centreUntil('17:00') })).toBeGreaterThan(0);
  });

  test('in the last hour still seeks whoever is missing, but no standby', () => {
    const neededBy = after(now, 50 * MINUTE);
    expect(wanted({ neededBy })).toBeCloseTo(1 / prior.showRate);
    expect(wanted({ neededBy, pledges: pledged(1) })).toBe(0);
  });

  test('seeks a standby only when there is no time to replace a donor who does not come', () => {
    const soon = after(now, 6 * HOUR);
    expect(wanted({ pledges: pledged(1) })).toBe(0);
    expect(wanted({ pledges: pledged(1), neededBy: soon })).toBeGreaterThan(0);
    expect(wanted({ pledges: pledged(2), neededBy: soon })).toBe(0);
  });

  test('is rationed when requests outrun donors', () => {
    const scarcity = (rivalUnits: number) => scarcityIn({ donors: 20_000, rivalUnits }, prior);
    expect([scarcity(0), scarcity(2000)]).toEqual([0, 1]);
    expect(scarcityIn({ donors: 1, rivalUnits: 1 }, prior)).toBe(0.2);
    expect(scarcity(5)).toBeLessThan(0.02);
    expect(wanted({}, 1)).toBeLessThan(wanted({}) / 4);
    expect(wanted({ neededBy: before(now, HOUR) }, 1)).toBe(0);
  });
});

test('an alert also lists the two most urgent starved requests that the donor can serve', () => {
  const starved = [30, 2, 9, -1, 5, 20].map((hours) => ({
    ...search({ neededBy: after(now, hours * HOUR) }),
    hours,
  }));
  const listed = alsoListed(starved, now)(({ hours }) => (hours === 5 ? 40 : 3));
  expect(listed.map(({ hours }) => hours)).toEqual([2, 9]);
});

test('the chance of filling follows the pledges and the donors who are left', () => {
  const chance = (given: Partial<Search>, spareYeses: number) =>
    chanceOfFilling({ ...search(given), spareYeses }, prior, now);
  expect(chance({}, 0)).toBe(0);
  expect(chance({ pledges: pledged(1) }, 0)).toBeCloseTo(0.6);
  expect(chance({ pledges: pledged(2) }, 0)).toBeCloseTo(1 - 0.4 ** 2);
  expect(chance({}, 1)).toBeCloseTo(1 - Math.exp(-0.6));
});

test('with donors to spare, the chance of filling follows the time that is left', () => {
  const chance = (hours: number, given: Partial<Search> = {}) =>
    chanceOfFilling(
      { ...search({ neededBy: after(now, hours * HOUR), ...given }), spareYeses: 100 },
      prior,
      now,
    );
  // Two places, then two more once those have lapsed.
  expect(chance(6.5)).toBeCloseTo(1 - 0.4 ** 2);
  expect(chance(12.5)).toBeCloseTo(1 - 0.4 ** 4);
  // Two of three places.
  expect(chance(6.5, { units: 2 })).toBeCloseTo(0.6 ** 3 + 3 * 0.6 ** 2 * 0.4);
  // Too late for anyone who is not already on their way.
  expect(chance(0.5)).toBe(0);
  expect(chance(0.5, { pledges: pledged(1) })).toBeCloseTo(0.6);
});

test('the chance of filling counts little of the time in which the centre is shut', () => {
  const chance = (given: Partial<Search>) =>
    chanceOfFilling({ ...search({ units: 2, ...given }), spareYeses: 100 }, prior, now);
  expect(chance({})).toBeGreaterThan(0.95);
  expect(chance({ centre: centreUntil('13:00') })).toBeLessThan(0.8);
  const shut = { centre: centreUntil('17:00', [1]) };
  expect(chance(shut)).toBe(0);
  expect(chance({ ...shut, pledges: pledged(2) })).toBeCloseTo(0.6 ** 2);
});

test('a request counts on few of the spare donors once a surge has begun, and on none that are not there', () => {
  const share = (spare: number, freshUnits: number) =>
    shareOfSpare(spare, { donors: 20_000, rivalUnits: 90, freshUnits }, prior);
  expect(share(20, 0)).toBeGreaterThan(14);
  expect([share(20, 90), share(0, 90)]).toEqual([1, 0]);
});
