import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { findDip } from './public-ip';

const ANSWERS: Record<string, string> = {
  '/json': '{"ip":"203.0.113.7"}',
  '/text': '2001:db8::1\n',
  '/portal': '<html>Sign in to this Wi-Fi</html>',
};
const server = createServer(({ url = '' }, response) => {
  if (url in ANSWERS) response.end(ANSWERS[url]);
});
const dipFrom = (...paths: string[]) =>
  findDip(paths.map((path) => `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`));

beforeAll(async () => void (await once(server.listen(0, '127.0.0.1'), 'listening')));
afterAll(() => server.close().closeAllConnections());

it('takes the first answer that is an address, as JSON or as text', async () => {
  expect(await dipFrom('/silent', '/portal', '/json')).toBe(btoa('203.0.113.7'));
  expect(await dipFrom('/text')).toBe(btoa('2001:db8::1'));
});

it('gives up, without failing, when no source answers in time', async () => {
  expect(await dipFrom('/silent', '/portal')).toBeUndefined();
  expect(await dipFrom()).toBeUndefined();
});
