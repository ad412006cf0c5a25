import { expect, test } from '@jest/globals';
import { after, elapsed, HOUR } from '../time/durations.js';
import { learnChannelRates, planChannels, type Reachable } from './channel-plan.js';

const noon = new Date('2027-03-01T12:00+05:30');
const prices = { mail: 0, push: 0, sms: 0.2, whatsapp: 0.86 };
const all = ['whatsapp', 'sms', 'mail'] as const;

/** The channels that go at once, and then those that follow. */
function plan(donor: Partial<Reachable>, hoursLeft: number, rates = learnChannelRates({})) {
  const steps = planChannels(
    { chosen: all, answers: {}, ...donor },
    { prices, rates },
    after(noon, hoursLeft * HOUR),
    noon,
  );
  return [false, true].map((follows) =>
    steps.filter(({ followUpAt }) => Boolean(followUpAt) === follows).map(({ channel }) => channel),
  );
}

test('free channels go first where there is time, and all at once where there is none', () => {
  expect(plan({}, 48)).toEqual([['mail'], ['whatsapp', 'sms']]);
  expect(plan({}, 5)).toEqual([all, []]);
});

test('a paid channel goes at once to a donor who has no other, or who answers on it', () => {
  expect(plan({ chosen: ['whatsapp', 'sms'] }, 48)).toEqual([['whatsapp'], ['sms']]);
  expect(plan({ answers: { sms: 1 } }, 48)).toEqual([['mail', 'sms'], ['whatsapp']]);
  expect(plan({ answers: { sms: 1, mail: 2 } }, 48)).toEqual([['mail'], ['sms', 'whatsapp']]);
});

test('a channel that the whole site ignores goes last', () => {
  const rates = learnChannelRates({ whatsapp: { tries: 5000, hits: 20 } });
  expect(plan({}, 48, rates)).toEqual([['mail'], ['sms', 'whatsapp']]);
});

test('a follow-up never comes later than the need turns urgent, nor in the night', () => {
  const followUp = (now: Date, hoursLeft: number) =>
    planChannels(
      { chosen: all, answers: {} },
      { prices, rates: learnChannelRates({}) },
      after(now, hoursLeft * HOUR),
      now,
    ).at(-1)!.followUpAt!;
  expect(elapsed(noon, followUp(noon, 7))).toBeLessThanOrEqual(HOUR);
  expect(followUp(after(noon, 14 * HOUR), 48) > after(noon, 19 * HOUR)).toBe(true);
});
