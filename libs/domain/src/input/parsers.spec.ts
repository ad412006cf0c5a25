import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { parseEmail, parseUsername } from './account.js';
import { parseBloodGroup } from './blood-group.js';
import { parseDay, parseTime } from './date.js';
import { formatPhone, parseMobile, parsePhone } from './phone.js';
import { parsePincode } from './pincode.js';
import { parseChoice, parseWholeNumber, tidyLine } from './text.js';

const SEEDED = { seed: 20_261_225 };

test.each([
  '98765 43210',
  '+91-98765-43210',
  '098765 43210',
  '0091 9876543210',
  '919876543210',
  '+91 (0) 98765 43210',
  '९८७६५ ४३२१०',
  '\u202A+91 98765 43210\u202C',
])('%j is one mobile number', (typed) => expect(parseMobile(typed)).toBe('9876543210'));

test('a mobile number may itself begin with 91', () => {
  expect(['9198765432', '919198765432'].map(parseMobile)).toEqual(['9198765432', '9198765432']);
});

test('a landline is a phone, but not a mobile', () => {
  expect([parsePhone('011-2658 8500'), parseMobile('011-2658 8500')]).toEqual([
    '1126588500',
    undefined,
  ]);
});

test.each(['98765', '98765432101', '+1 987 654 3210', 'xxxxxxxxxx'])('%j is no phone', (typed) =>
  expect(parsePhone(typed)).toBeUndefined(),
);

test.each([
  ['560 001', '560001'],
  ['५६०००१', '560001'],
  ['000000', undefined],
  ['56001', undefined],
])('the pincode %j reads as %j', (typed, read) => expect(parsePincode(typed)).toBe(read));

test.each([
  ['a+', 'A+'],
  ['A +ve', 'A+'],
  ['A positive', 'A+'],
  ['B-positive', 'B+'],
  ['AB−', 'AB-'],
  ['ab neg', 'AB-'],
  ['O (-ve)', 'O-'],
  ['0+', 'O+'],
  ['A', undefined],
  ['A+-', undefined],
  ['C+', undefined],
])('the group %j reads as %j', (typed, read) => expect(parseBloodGroup(typed)).toBe(read));

test.each([
  '1990-03-05',
  '05/03/1990',
  '5-3-1990',
  '5.3.1990',
  '5 Mar 1990',
  '5th March, 1990',
  'March 5, 1990',
  '1990-03-05T00:00:00.000Z',
])('%j is the fifth of March', (typed) => expect(parseDay(typed)).toBe('1990-03-05'));

test.each(['31/02/1990', '03/25/1990', '5/3/90', '0000-00-00', '5 Foo 1990'])(
  '%j is no date',
  (typed) => expect(parseDay(typed)).toBeUndefined(),
);

test.each([
  ['2027-01-31T13:00:00.000Z', '2027-01-31T13:00:00.000Z'],
  ['2027-01-31T18:30:00+05:30', '2027-01-31T13:00:00.000Z'],
  ['2027-01-31T18:30', '2027-01-31T13:00:00.000Z'],
  ['2027-02-30T18:30', undefined],
  ['2027-01-31', undefined],
])('the time %j is %j', (typed, iso) => expect(parseTime(typed)?.toISOString()).toBe(iso));

test('choices are read in any case, and numbers in any script', () => {
  expect(parseChoice(['WHOLE BLOOD', 'SDP'])(' whole  Blood')).toBe('WHOLE BLOOD');
  expect(['३', '2.0', '2.5', '-1'].map(parseWholeNumber)).toEqual([3, 2, undefined, undefined]);
});

test('a line loses its breaks, and keeps the joiners that Indian scripts spell with', () => {
  expect(tidyLine(' Asha\r\nBcc: x\u0000 ')).toBe('Asha Bcc: x');
  expect(tidyLine('क्\u200Dष')).toBe('क्\u200Dष');
});

describe.each(
  Object.entries({
    parseEmail,
    parseUsername,
    parseBloodGroup,
    parseDay,
    parsePhone,
    parsePincode,
    tidyLine,
  }),
)('%s', (_, parse) => {
  test('takes any text without throwing, and reads its own result unchanged', async () => {
    const likely = fc.stringMatching(/^[+ 0-9/.ABOve@a-c-]{0,14}$/);
    const property = fc.property(fc.oneof(fc.string({ unit: 'binary' }), likely), (typed) => {
      const read = parse(typed);
      return read === undefined || parse(read) === read;
    });
    await fc.assert(property, { ...SEEDED, numRuns: 2000 });
  });
});

test.each([
  ['9876543210', '+91 98765 43210'],
  ['1123456789', '+91 11 2345 6789'],
  ['8022223333', '+91 80 2222 3333'],
  ['1412370000', '+91 1412370000'],
])('%s is written %s', (phone, written) => {
  expect(formatPhone(phone)).toBe(written);
});
