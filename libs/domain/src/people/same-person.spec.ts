import { expect, test } from '@jest/globals';
import { comparePeople, PeopleIndex } from './same-person.js';

const phone = '9876543210';

test.each([
  ['Ravi Kulkarni', 'KULKARNI, ravi', 'same'],
  ['Dr. Ravi Kulkarni', 'Ravi Kulkarni', 'same'],
  ['Ram Prasad', 'Ramprasad', 'same'],
  ['Ravi Kulkarni', 'Meena Kulkarni', 'different'],
  ['Ravi Kulkarni', 'M. Kulkarni', 'different'],
  ['Anu Rao', 'Abu Rao', 'different'],
  ['Ravi Kulkarni', 'Ravi', 'unsure'],
  ['Ravi Kulkarni', 'R. Kulkarni', 'unsure'],
  ['Ravi Kulkarni', 'Ravi Kulkarnii', 'unsure'],
  ['Ravi Kulkarni', 'Rani Kulkarni', 'unsure'],
  ['Ravi Kulkarni', 'रवि कुलकर्णी', 'unsure'],
  ['Mr Rao', 'Mrs Rao', 'unsure'],
  ['Ravi Kulkarni', null, 'unsure'],
])('%s and %s on one phone: %s', (one, other, sameness) => {
  expect(comparePeople({ name: one, phone }, { name: other, phone })).toBe(sameness);
  expect(comparePeople({ name: other, phone }, { name: one, phone })).toBe(sameness);
});

test('namesakes who share no contact are different people', () => {
  const ravi = { name: 'Ravi', email: null };
  expect(comparePeople({ ...ravi, phone }, { ...ravi, phone: '9876543211' })).toBe('different');
});

test("the index finds a person among hundreds who gave an office's phone", () => {
  const index = new PeopleIndex<number>();
  for (let n = 0; n < 500; n++) index.add({ name: `Worker ${n}x`, phone }, n);
  expect(index.find({ name: '499x worker', phone }).same).toEqual([499]);
});
