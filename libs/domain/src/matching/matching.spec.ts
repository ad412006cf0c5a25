import { describe, expect, test } from '@jest/globals';
import { after, before, DAY, HOUR, MINUTE } from '../time/durations.js';
import { rank, type Candidate } from './ranking.js';
import { waveSize, type Search } from './wave-size.js';

describe('ranking', () => {
  const need = { bloodGroup: 'A+', component: 'DRC' } as const;
  const donor = (given: Partial<Candidate>): Candidate => ({
    bloodGroup: 'A+',
    km: 5,
    recentAlerts: 0,
    ...given,
  });

  test.each<[string, Partial<Candidate>]>([
    ['farther away', { km: 9 }],
    ['of another group', { bloodGroup: 'O+' }],
    ['Rh-negative', { bloodGroup: 'A-' }],
    ['alerted lately', { recentAlerts: 1 }],
  ])('other things equal, a donor who is %s is asked later', (_, difference) => {
    expect(rank([donor(difference), donor({})], need)).toEqual([donor({}), donor(difference)]);
  });

  test('twenty donors within 15 km all come first, but a twenty-first ends that', () => {
    const reluctant = (count: number) =>
      Array(count).fill(donor({ bloodGroup: 'O-', km: 14, recentAlerts: 2 }));
    const ideal = donor({ km: 16 });
    expect(rank([ideal, ...reluctant(20)], need).indexOf(ideal)).toBe(20);
    expect(rank([ideal, ...reluctant(21)], need).indexOf(ideal)).toBe(0);
  });
});

describe('the size of a wave', () => {
  const now = new Date('2027-01-01T06:00:00Z');
  const size = (given: Partial<Search>) =>
    waveSize({ missingPledges: 1, neededBy: after(now, DAY), waves: [], ...given }, now);

  test('grows with the missing pledges and the urgency, up to a limit', () => {
    expect([3 * DAY, DAY, 2 * HOUR].map((left) => size({ neededBy: after(now, left) }))).toEqual([
      34, 67, 100,
    ]);
    expect(size({ missingPledges: 3 })).toBe(200);
    expect(size({ missingPledges: 8, neededBy: now })).toBe(500);
    expect(size({ missingPledges: 0 })).toBe(0);
  });

  test('counts on answers to a fresh wave, and less so as it ages', () => {
    const sentAgo = (age: number) => size({ waves: [{ at: before(now, age), size: 67 }] });
    expect([0, 10 * MINUTE, 90 * MINUTE, DAY].map(sentAgo)).toEqual([0, 20, 50, 67]);
  });
});
