import { expect, it } from '@jest/globals';
import { calendarEntry } from './calendar-entry';

const place = 'श्री गंगाराम अस्पताल, राजेंद्र नगर; Gate 2, New Delhi 110060';
const entry = calendarEntry({
  id: 'r1',
  start: new Date('2027-01-31T18:30:00+05:30'),
  title: 'Donate blood',
  place,
  url: 'https://veersetu.example/donor',
});

it('starts at the promised time, in UTC', () => {
  expect(entry).toContain('\r\nDTSTART:20270131T130000Z\r\n');
});

it('keeps a long Hindi place whole, on lines of at most 75 bytes', () => {
  expect(entry.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
  expect(entry.replaceAll('\r\n ', '')).toContain(`LOCATION:${place.replace(/[,;]/g, '\\$&')}\r\n`);
});
