import { expect, test } from '@jest/globals';
import { DAY, HOUR } from '@veersetu/domain/time/durations';
import { PRIORITY } from './priority.js';

const TIME_LEFT = { urgent: 2 * HOUR, usual: DAY, planned: 5 * DAY };
const order = Object.entries(TIME_LEFT)
  .flatMap(([name, left]) =>
    Array.from({ length: 500 }, (_, place) => ({ name, priority: PRIORITY.alert(place, left) })),
  )
  .sort((one, other) => one.priority - other.priority)
  .map(({ name }) => name);

test("every request's first alert goes before any second one, the most urgent first", () => {
  expect(order.slice(0, 4)).toEqual(['urgent', 'usual', 'planned', 'urgent']);
});

test('an urgent request has most of the turns, and never all', () => {
  const turnsOf = (name: string) => order.slice(0, 110).filter((it) => it === name).length;
  expect(Object.keys(TIME_LEFT).map(turnsOf)).toEqual([80, 20, 10]);
});

test('any alert goes after an awaited mail, and before an unhurried one', () => {
  expect(PRIORITY.alert(0, -HOUR)).toBeGreaterThan(PRIORITY.awaited);
  expect(PRIORITY.alert(1e6, 14 * DAY)).toBeLessThan(PRIORITY.unhurried);
});
