import { describe, expect, test } from '@jest/globals';
import { risksOf } from '../requests/risks.js';
import { after, before, DAY, HOUR, MINUTE } from '../time/durations.js';
import { alertsSent, hasBacklog, slowedByBacklog, waitingOf, waveRoom } from './backlog.js';
import { chanceOfFilling } from './forecast.js';

const now = new Date('2027-01-01T06:00Z');
const unsent = (queued: number, retrying = 0, postponed = 0) => ({ queued, retrying, postponed });
const waves = [{ at: before(now, MINUTE), size: 200, yeses: 6 }];

test.each([
  ['an empty queue takes a whole wave', 0, 0, 500],
  ['a short queue takes what it has room for', 40, 300, 200],
  ['a long queue takes an instalment', 0, 3000, 10],
  ['and no other until that has left', 1, 3000, 0],
])('%s', (_, own, inAll, room) => {
  expect(waveRoom({ alerted: 200, unsent: unsent(own), waves }, inAll, now)).toBe(room);
});

test('a report that never comes holds a search back for half an hour at most', () => {
  expect(waveRoom({ alerted: 200, unsent: unsent(1), waves }, 3000, after(now, HOUR))).toBe(10);
});

test('only what has left counts, and all of a request of the first release has', () => {
  expect(alertsSent({ alerted: 188, unsent: unsent(180, 3, 2) })).toBe(3);
  expect(alertsSent({ alerted: 188 })).toBe(188);
});

test.each([
  ['a wave in the queue', { unsent: unsent(150) }, [false, true]],
  ['a mail server that is away', { unsent: unsent(0, 200) }, [false, true]],
  ['a wave that was cut short', { unsent: unsent(1), heldBack: true }, [true, true]],
  ['a few full mailboxes', { unsent: unsent(0, 5) }, [false, false]],
  ['texts that wait for the morning', { unsent: unsent(0, 0, 200) }, [false, false]],
])('%s: a backlog at once, and after a minute', (_, sending, expected) => {
  const search = { alerted: 200, ...sending };
  const waited = { ...search, waiting: waitingOf(search, now) };
  expect([now, after(now, MINUTE)].map((time) => hasBacklog(waited, time))).toEqual(expected);
});

describe('a request whose alerts trickle out', () => {
  const search = {
    ...{ units: 3, pledges: [], neededBy: after(now, DAY), poolExhausted: false },
    ...{ waves, spareYeses: 20, alerted: 200, unsent: unsent(198) },
    waiting: { since: before(now, HOUR), sent: 0 },
  };
  const chanceOf = (it: typeof search) => chanceOfFilling(it, { showRate: 0.7 }, now);

  test('is at risk', () => {
    expect(risksOf(search, now)).toEqual(['backlog']);
  });

  test('is not promised what only the waiting alerts could bring', () => {
    expect(chanceOf(search)).toBeGreaterThan(0.7);
    expect(chanceOf(slowedByBacklog(search, now)!)).toBeLessThan(0.1);
  });

  test('has no forecast until one has left', () => {
    expect(slowedByBacklog({ ...search, unsent: unsent(200) }, now)).toBeNull();
  });
});
