import { randomBytes } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { ServiceClientSettings, ServiceSettings } from '../settings/settings.js';
import { Keyring, type Sealed } from './keyring.js';
import { Signer } from './signer.js';

const [oldKey, newKey] = [randomBytes(32).toString('base64'), randomBytes(32).toString('base64')];
const keyring = (...keys: string[]) =>
  new Keyring(new ServiceSettings({ MONGO_URL: 'mongodb://unused', ENCRYPTION_KEYS: keys.join() }));

test('a sealed value opens after a new key is put in front, and not without its own', () => {
  const sealed = keyring(oldKey).seal({ phone: '9876543210' });
  expect(sealed).not.toContain('9876543210');
  expect(keyring(newKey, oldKey).open(sealed)).toEqual({ phone: '9876543210' });
  expect(() => keyring(newKey).open(sealed)).toThrow('not in ENCRYPTION_KEYS');
});

test('a sealed value that was altered does not open', () => {
  const sealed = keyring(oldKey).seal('9876543210');
  const altered = sealed.slice(0, 55) + (sealed[55] === 'A' ? 'B' : 'A') + sealed.slice(56);
  expect(() => keyring(oldKey).open(altered as Sealed<string>)).toThrow();
});

test('a key of the wrong size is refused by name', () => {
  expect(() => keyring('c2hvcnQ=')).toThrow(/ENCRYPTION_KEYS: each key must be 32 bytes/);
});

test('a signature holds for its own purpose, text and secret alone', () => {
  const [signer, other] = [1, 2].map(
    () =>
      new Signer(new ServiceClientSettings({ SERVICE_SECRET: randomBytes(32).toString('hex') })),
  );
  const token = signer!.sign('decline', 'a request');
  expect(signer!.verify('decline', token)).toBe('a request');
  expect(signer!.verify('call', token)).toBeUndefined();
  expect(signer!.verify('decline', `${token}A`)).toBeUndefined();
  expect(other!.verify('decline', token)).toBeUndefined();
});
