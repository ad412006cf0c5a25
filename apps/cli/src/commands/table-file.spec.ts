import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { MAX_UPLOAD_BYTES } from '@veersetu/domain/input/limits';
import { downloadTable } from './table-file.js';

const TABLE = 'name,pincode\nTest Centre,560002';
const FILES: Record<string, string | Buffer> = {
  '/table': TABLE,
  '/page': '\n<!DOCTYPE html><title>Catalogue</title>',
  '/empty': '',
  '/huge': Buffer.alloc(MAX_UPLOAD_BYTES + 1, 'a'),
};

const server = createServer(({ url = '' }, response) => {
  response.setHeader('connection', 'close');
  if (url === '/moved') response.writeHead(302, { location: '/table' }).end();
  else if (url === '/cut') response.destroy();
  else response.writeHead(url in FILES ? 200 : 404).end(FILES[url]);
});
const at = (path: string) => `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void server.close());

test('a table is downloaded, also by way of a redirect', async () => {
  expect(atob(await downloadTable(at('/moved')))).toBe(TABLE);
});

test.each([
  ['/missing?api-key=secret', '/missing cannot be downloaded: the server answered 404.'],
  ['/cut', '/cut cannot be downloaded: other side closed'],
  ['/page', '/page is a web page.'],
  ['/empty', '/empty is empty.'],
  ['/huge', '/huge is larger than 10 MB.'],
])('%s is refused with its cause', async (path, message) => {
  await expect(downloadTable(at(path))).rejects.toThrow(message);
});
