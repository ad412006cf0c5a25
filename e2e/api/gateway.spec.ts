import { describe, expect, test } from '@jest/globals';
import { publicCalls } from '@veersetu/contracts/calls';
import { useWorld } from './support/world.js';

const world = useWorld();

const send = (path: string, body: string, type = 'application/json', headers = {}) =>
  fetch(world.system.url + path, {
    method: 'POST',
    body,
    headers: { 'content-type': type, ...headers },
  });

describe('a body that cannot be read', () => {
  test.each([
    ['broken JSON', '{"userName":', 'application/json', 400],
    ['a list', '[1]', 'application/json', 400],
    [
      'deep nesting',
      `{"userName":${'['.repeat(20_000)}${']'.repeat(20_000)}}`,
      'application/json',
      400,
    ],
    ['a poisoned prototype', '{"__proto__":{"userName":"abc"}}', 'application/json', 400],
    ['a form without its boundary', 'abc', 'multipart/form-data', 400],
    [
      'a form cut short',
      '--x\r\nContent-Disposition: form-data; name="a"\r\n\r\n1',
      'multipart/form-data; boundary=x',
      400,
    ],
    ['another format', '<a/>', 'application/xml', 400],
    ['too much text', JSON.stringify({ userName: 'x'.repeat(100_000) }), 'application/json', 413],
  ])('%s is refused with a code and a cause', async (_, body, type, status) => {
    const reply = await send('/api/veer/check', body, type);
    expect(reply.status).toBe(status);
    expect(await reply.json()).toEqual({ code: expect.any(String), message: expect.any(String) });
  });
});

test('objects and lists where text belongs are refused on every call, and never with a 500', async () => {
  const administrator = await world.administrator();
  for (const [name, call] of publicCalls.filter(([name]) => name !== 'logout')) {
    for (const odd of [{ $ne: null }, [['x']]]) {
      const input = Object.fromEntries(Object.keys(call.input.shape).map((field) => [field, odd]));
      const { status } = await administrator.send(name, input);
      expect([name, status < 500]).toEqual([name, true]);
    }
  }
  const { body } = await world.visitor.send('login', {
    userName: { $ne: null },
    userPass: { $ne: null },
  });
  expect(body.fieldCodes).toEqual({ userName: 'notText', userPass: 'notText' });
  expect((await send('/v1/ac', '{"cookie":{"$ne":null}}')).status).toBe(401);
});

describe('the services', () => {
  test('refuse a call that does not come from the gateway or a peer', async () => {
    const reply = await fetch(`${world.system.apps.auth.url}/calls/listAdministrators`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-veersetu-caller': 'made up' },
      body: '{"input":{}}',
    });
    expect([reply.status, ((await reply.json()) as any).code]).toEqual([401, 'UNKNOWN_CALLER']);
  });

  test('have no internal call that the gateway passes on', async () => {
    expect((await send('/calls/listAdministrators', '{"input":{}}')).status).toBe(404);
    expect((await fetch(`${world.system.url}/v4/nothing-here`)).status).toBe(404);
  });
});

test('the echo believes no forwarded address unless a proxy is trusted', async () => {
  const reply = await world.visitor.with({ 'x-forwarded-for': '203.0.113.9' }).call('echoAddress');
  expect(reply).toEqual({ ip: '127.0.0.1' });
});

test('replies are private, and carry a strict content security policy', async () => {
  const { headers } = await world.visitor.send('getSite');
  expect(headers.get('cache-control')).toBe('no-store');
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'self';/);
  expect(headers.get('content-security-policy')).not.toContain('unsafe');
});

test('the system is ready, and describes every public call', async () => {
  expect((await fetch(`${world.system.url}/health/ready`)).status).toBe(200);
  const { paths } = (await (await fetch(`${world.system.url}/openapi.json`)).json()) as any;
  const described = Object.values(paths).flatMap((methods: any) =>
    Object.values<any>(methods).map((it) => it.operationId),
  );
  expect(described.filter(Boolean).sort()).toEqual(publicCalls.map(([name]) => name).sort());
  expect(JSON.stringify(paths['/v2/GET-BRD'].post.responses[200])).toContain('Default Credentials');
});
