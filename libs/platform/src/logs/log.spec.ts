import { expect, it } from '@jest/globals';
import { describeError } from './log.js';

it.each([
  ['E11000 duplicate key error index: name_1 dup key: { name: "Asha" }', 'Asha'],
  ['Cast to Number failed for value "Test Patient"', 'Patient'],
  ['550 <asha@example.org> is unknown', 'asha'],
  ['Could not dial +91 98765-43210', '98765'],
  [`No link ${'aB3_'.repeat(16)}`, 'aB3_'],
])('keeps what a member typed out of a logged error: %s', (message, secret) => {
  const logged = JSON.stringify(describeError(new Error(message)));
  expect(logged).toContain(message.slice(0, 4));
  expect(logged).not.toContain(secret);
});
