import { expect, test } from '@jest/globals';
import { loadTowns } from './load-places.js';

test.each([
  ['Bangalore', '560001'],
  ['banglore', '560001'],
  ['Bombay', '400001'],
  ['Gurgaon', '122001'],
  ['Trichy', '620001'],
  ['New Delhi', '110001'],
  ['Kanpur', '208001'],
  ['Navi Mumbai', '400703'],
  ['Noida', '201301'],
  ['Ahmadabad', '380001'],
  ['Salem', '636001'],
  ['Aurangabad Bihar', '824101'],
  ['जयपुर', '302001'],
  ['पटना', '800001'],
])('"%s" is first taken for the pincode %s', (typed, pincode) => {
  expect(loadTowns().search(typed, 5)[0]?.place.pincode).toBe(pincode);
});

test('what is no place finds none', () => {
  expect([loadTowns().search('qqqxxzzkkvv', 5), loadTowns().search('!?', 5)]).toEqual([[], []]);
});

test('a point gives the nearest pincode, but not from abroad', () => {
  expect(loadTowns().nearest({ lat: 18.53, lon: 73.87 })?.district).toBe('Pune');
  expect(loadTowns().nearest({ lat: 25.2, lon: 55.27 })).toBeUndefined();
});
