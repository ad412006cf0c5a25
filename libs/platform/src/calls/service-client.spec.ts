import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, expect, test } from '@jest/globals';
import { TIME_LIMITS } from '@veersetu/contracts/call';
import { Signer } from '../crypto/signer.js';
import { ServiceClientSettings } from '../settings/settings.js';
import { withDeadline } from '../time/deadline.js';
import { ServiceClient } from './service-client.js';
import { CALLER_HEADER, verifyCaller } from './wire.js';

const SERVICE_SECRET = 's'.repeat(32);
const signer = new Signer(new ServiceClientSettings({ SERVICE_SECRET }));

/** Answers `getAccount` with the time that its caller says it has, and nothing else at all. */
const peer = createServer(({ url, headers }, reply) => {
  if (url === '/calls/getAccount')
    reply.end(String(verifyCaller(signer, 'getAccount', headers[CALLER_HEADER]).waitMs));
});
await once(peer.listen(0, '127.0.0.1'), 'listening');
const AUTH_URL = `http://127.0.0.1:${(peer.address() as AddressInfo).port}`;
const client = ServiceClient.from({ SERVICE_SECRET, AUTH_URL });
const hasty = ServiceClient.from({ SERVICE_SECRET, AUTH_URL, TIME_LIMIT_FACTOR: '0.1' });
afterAll(async () => {
  await Promise.all([client.close(), hasty.close()]);
  peer.close().closeAllConnections();
});

const toldTime = () => client.call('getAccount', { uid: 'a' });

test("a service is told its call's time limit, or what is left of its caller's", async () => {
  expect(await toldTime()).toBe(TIME_LIMITS.lookUp);
  expect(await withDeadline(9000, () => withDeadline(60_000, toldTime))).toBeLessThanOrEqual(9000);
});

test('with no time left, no call is made', async () => {
  await expect(withDeadline(0, toldTime)).rejects.toMatchObject({
    code: 'UNAVAILABLE',
    cause: { message: 'No time was left to call getAccount.' },
  });
});

test('a stalled service is unavailable, and an optional look-up goes without it', async () => {
  await expect(hasty.call('listAdministrators', {})).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  expect(await hasty.callIfPrompt('listAdministrators', {})).toBeNull();
});
