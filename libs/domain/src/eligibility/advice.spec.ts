import { expect, test } from '@jest/globals';
import { addDays } from '../time/days.js';
import { adviceOn, SOMETHING_ELSE } from './advice.js';
import { restEnds } from './rests.js';

const TODAY = '2026-12-25';

test.each([
  ['pregnancy', '2027-03-01', { answer: 'from', day: '2028-03-01' }],
  ['pregnancy', null, { answer: 'afterDelivery', deferral: { until: null } }],
  ['fever', TODAY, { answer: 'from', day: '2026-12-26' }],
  ['coldOrCough', '2026-12-01', { answer: 'from', day: '2026-12-26' }],
  ['menstruation', null, { answer: 'untilOver' }],
  ['hiv', null, { answer: 'never' }],
  ['hepatitisBOrC', '2001-01-01', { answer: 'never' }],
  ['cancer', null, { answer: 'never' }],
  ['thalassaemiaMajor', null, { answer: 'never' }],
  ['malaria', '2026-11-30', { answer: 'from', day: '2027-02-28' }],
  ['endoscopy', '2026-01-10', { answer: 'from', day: '2027-01-10' }],
  ['isotretinoin', '2026-11-27', { answer: 'clear' }],
  ['aspirin', TODAY, { answer: 'from', day: '2026-12-28', deferral: { gifts: ['platelets'] } }],
  [SOMETHING_ELSE, null, { answer: 'askCentre' }],
])('%s, with the day %s', (cause, day, advice) => {
  expect(adviceOn(TODAY, cause, day)).toMatchObject(advice);
});

test.each(['platelets', 'plasma'] as const)(
  '24 gifts of platelets and plasma in a year stop %s',
  (next) => {
    const history = Array.from({ length: 24 }, (_, week) => ({
      day: addDays('2026-03-01', week * 7),
      gift: week < 3 ? ('plasma' as const) : ('platelets' as const),
    }));
    expect(restEnds(history, next, 'Male')).toBe('2027-03-01');
    expect(restEnds(history.slice(1), next, 'Male')! < TODAY).toBe(true);
  },
);
