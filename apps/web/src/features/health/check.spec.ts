import { expect, it } from '@jest/globals';
import { SOMETHING_ELSE } from '@veersetu/domain/eligibility/advice';
import { verdictOn, type Answers } from './check';

const TODAY = '2027-04-01';
const fit: Answers = { gift: 'wholeBlood', birthDay: '1990-03-05', sex: 'Male', weightKg: 47 };
const last = { day: '2027-01-01', gift: 'wholeBlood' } as const;

it.each<[string, Partial<Answers>, object]>([
  ['a man on day 90 after whole blood', { last }, { answer: 'yes' }],
  [
    'a woman on that day',
    { last, sex: 'Female' },
    { answer: 'from', day: '2027-05-01', why: 'resting' },
  ],
  ['a minor', { birthDay: '2010-06-01' }, { answer: 'from', day: '2028-06-01', why: 'tooYoung' }],
  ['someone too light for platelets', { gift: 'platelets' }, { answer: 'ask', why: 'weight' }],
  ['a first-time donor of 62', { birthDay: '1965-01-01' }, { answer: 'ask', why: 'tooOld' }],
  ['a lasting condition', { health: { cause: 'hiv', day: null } }, { answer: 'never' }],
  [
    'a fever that ends today',
    { health: { cause: 'fever', day: TODAY } },
    { answer: 'from', day: '2027-04-02', why: 'deferred' },
  ],
  ['aspirin before whole blood', { health: { cause: 'aspirin', day: TODAY } }, { answer: 'yes' }],
  [
    'a condition that is not listed',
    { health: { cause: SOMETHING_ELSE, day: null } },
    { answer: 'askCentre' },
  ],
])('answers %s', (_, answers, verdict) => {
  expect(verdictOn(TODAY, { ...fit, ...answers })).toEqual(verdict);
});
