import { createPublicKey, generateKeyPairSync } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { isSignedBy, signedHeaders } from './signature.js';
import { UhiSettings } from './uhi.settings.js';

/** Made with the National Health Authority's own signer, and a throwaway key. */
const SAMPLE = {
  publicKey: 'MCowBQYDK2VwAyEAGHYmapqfNfPzBLNS1nPbpN31Fb1n0yCRLCH9CqafZ6I=',
  body: '{"context":{"domain":"nic2008:86906","action":"search"},"message":{"note":"रक्त"}}',
  authorization:
    '{"headers":"(created) (expires) digest","expires":"1798219560","signature":"ebo3B7XkqrMUzM+WxW/yGirq4A/dd8zeK8zJ3bh59oCnmgKSyuVBsoSvCsnCkCxzB3EszBJYVfZDQWOx2lChCg==","created":"1798219550","keyId":"example.eua|example.eua.k1|ed25519","algorithm":"ed25519"}',
};
const samplesKey = createPublicKey({
  key: Buffer.from(SAMPLE.publicKey, 'base64'),
  format: 'der',
  type: 'spki',
});
const signedAt = new Date(1_798_219_550_000);
const later = (seconds: number) => new Date(+signedAt + seconds * 1000);
const { privateKey, publicKey } = generateKeyPairSync('ed25519');

test("the authority's signature verifies, for its ten seconds", () => {
  const verifies = (now: Date) => isSignedBy(samplesKey, SAMPLE.authorization, SAMPLE.body, now);
  expect([-31, -30, 0, 10, 11].map(later).map(verifies)).toEqual([false, true, true, true, false]);
});

test.each([
  ['another body', samplesKey, SAMPLE.authorization, `${SAMPLE.body} `],
  ['another key', publicKey, SAMPLE.authorization, SAMPLE.body],
  [
    'a longer life',
    samplesKey,
    SAMPLE.authorization.replace('1798219560', '1798219999'),
    SAMPLE.body,
  ],
  ['no header', samplesKey, '', SAMPLE.body],
  ['a header that is not JSON', samplesKey, 'Signature keyId="x"', SAMPLE.body],
])('it does not verify with %s', (_, key, authorization, body) => {
  expect(isSignedBy(key, authorization, body, signedAt)).toBe(false);
});

test("our header has the authority's fields, and verifies in the same way", () => {
  const subscriber = { subscriberId: 'example.eua', keyId: 'example.eua.k1', privateKey };
  const { authorization, digest } = signedHeaders(SAMPLE.body, subscriber, signedAt);
  expect(JSON.parse(authorization)).toEqual({
    ...JSON.parse(SAMPLE.authorization),
    signature: expect.any(String),
  });
  expect(digest).toMatch(/^BLAKE-512=[\w+/]{86}==$/);
  expect(isSignedBy(publicKey, authorization, SAMPLE.body, signedAt)).toBe(true);
});

const settings = {
  UHI_GATEWAY_URL: 'https://uhi.example.org/',
  UHI_SUBSCRIBER_ID: 'example.eua',
  UHI_KEY_ID: 'k1',
  UHI_PRIVATE_KEY: privateKey.export({ format: 'der', type: 'pkcs8' }).toString('base64'),
  UHI_GATEWAY_PUBLIC_KEY: SAMPLE.publicKey,
};

test('the settings come all together, and a wrong key is named', () => {
  expect(new UhiSettings({}).UHI_GATEWAY_URL).toBeUndefined();
  expect(() => new UhiSettings({ ...settings, UHI_KEY_ID: '' })).toThrow('UHI_KEY_ID is not set');
  expect(() => new UhiSettings({ ...settings, UHI_PRIVATE_KEY: SAMPLE.publicKey })).toThrow(
    'UHI_PRIVATE_KEY: must be an Ed25519 private key',
  );
});

test("a private key that carries its public half, as the authority's tool makes them, is read", () => {
  const [seed, half] = [
    privateKey.export({ format: 'jwk' }).d!,
    publicKey.export({ format: 'jwk' }).x!,
  ];
  const version2 = Buffer.concat([
    Buffer.from('3051020101300506032b657004220420', 'hex'),
    Buffer.from(seed, 'base64url'),
    Buffer.from('812100', 'hex'),
    Buffer.from(half, 'base64url'),
  ]);
  const read = new UhiSettings({ ...settings, UHI_PRIVATE_KEY: version2.toString('base64') });
  expect(read.UHI_PRIVATE_KEY?.equals(privateKey)).toBe(true);
});
