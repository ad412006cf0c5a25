import { expect, test } from '@jest/globals';
import { numberToDial } from './number-to-dial';

test.each([
  ['(000) 111-2222', '0001112222'],
  ['+91 000 1112222', '+910001112222'],
  ['000 1112222, 000 1113333', '0001112222'],
  ['000 1112222/23', '0001112222'],
  ['000 1112222 (Ext No: 280)', '0001112222'],
])('%s is dialled as %s', (listed, dialled) => {
  expect(numberToDial(listed)).toBe(dialled);
});
