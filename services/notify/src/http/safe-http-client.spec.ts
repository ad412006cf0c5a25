import { expect, test } from '@jest/globals';
import { isPublicAddress } from './safe-http-client.js';

test.each([
  '127.0.0.1',
  '0.0.0.0',
  '10.1.2.3',
  '172.16.0.1',
  '192.168.1.1',
  '169.254.1.1',
  '100.64.0.1',
  '::1',
  'fe80::1',
  'fd00::1',
  '::ffff:127.0.0.1',
  '64:ff9b::a01:203',
])('%s is not public', (address) => expect(isPublicAddress(address)).toBe(false));

test.each(['11.0.0.1', '172.32.0.1', '2400:1::1'])('%s is public', (address) =>
  expect(isPublicAddress(address)).toBe(true),
);
