import { expect, test } from '@jest/globals';
import { hash } from '@node-rs/argon2';
import { isPassword, refuseIfHashingIsBusy } from './password-hash.js';

test('a login is turned away while a crowd waits for its hashes, and all of the crowd are answered', async () => {
  const cheap = await hash('secret', { memoryCost: 8, timeCost: 1 });
  const crowd = Array.from({ length: 200 }, () => isPassword('secret', cheap));

  expect(refuseIfHashingIsBusy).toThrow('Too many people are signing in');

  expect(await Promise.all(crowd)).not.toContain(false);
  expect(refuseIfHashingIsBusy).not.toThrow();
});
