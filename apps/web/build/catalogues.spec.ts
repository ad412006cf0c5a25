import { expect, test } from '@jest/globals';
import { completed } from './catalogues';

test('a text that is missing or empty is in English, at any depth', () => {
  const english = {
    yes: 'Yes',
    no: 'No',
    form: { name: 'Name', age: 'Age' },
    map: { show: 'Show' },
  };
  expect(completed('need', { yes: 'ஆம்', no: '', form: { age: 'வயது' } }, english)).toEqual({
    yes: 'ஆம்',
    no: 'No',
    form: { name: 'Name', age: 'வயது' },
    map: { show: 'Show' },
  });
});

test('the health questions keep their English, and nothing else does', () => {
  const english = { yes: 'YES', health: { clear: 'None applies' } };
  const tamil = { yes: 'ஆம்', health: { clear: 'எதுவும் பொருந்தாது' } };
  expect(completed('pledge', tamil, english)).toEqual({
    yes: 'ஆம்',
    health: { clear: 'எதுவும் பொருந்தாது / None applies' },
  });
  expect(completed('pledge', {}, english)).toEqual(english);
});
