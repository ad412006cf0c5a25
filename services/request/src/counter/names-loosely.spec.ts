import { expect, test } from '@jest/globals';
import { namesLoosely } from './names-loosely.js';

test.each([
  ['Sasoon hosp.', 'Sassoon General Hospital Blood Bank', true],
  ['KEM', 'King Edward Memorial Hospital', true],
  ['लक्ष्मी अस्पताल', 'Laxmi Blood Centre', true],
  ['Ruby Hospital Pune', 'Sassoon Hospital Blood Bank, Pune', false],
  ['The blood bank', 'The Janata Blood Bank', false],
])('"%s" may mean "%s": %s', (typed, name, expected) => {
  expect(namesLoosely(typed, { name, city: 'Pune' })).toBe(expected);
});
