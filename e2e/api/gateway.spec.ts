import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { request as httpRequest } from 'node:http';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { APPS } from '@veersetu/cli/system/apps';
import type { PublicCall } from '@veersetu/contracts/call';
import { allCalls, calls, publicCalls, type PublicCallName } from '@veersetu/contracts/calls';
import { startApp } from '@veersetu/platform/boot/start-app';
import { CALLER_HEADER, routeOf, signCaller } from '@veersetu/platform/calls/wire';
import { Signer } from '@veersetu/platform/crypto/signer';
import { ServiceClientSettings, ServiceSettings } from '@veersetu/platform/settings/settings';
import { approvedCampaign, approvedPartner } from '@veersetu/testing/applications';
import { Client, expectCode, type Fields } from '@veersetu/testing/client';
import { jpegFile, textFile } from '@veersetu/testing/files';
import { requestForm, type Member } from '@veersetu/testing/members';
import { pictureClaiming, sendOversized } from '@veersetu/testing/oversized';
import { testSettings } from '@veersetu/testing/settings';

import { freePort } from '@veersetu/supervisor/ports';
import { until } from '@veersetu/testing/until';
import { EventSource } from 'undici';
import { bodyFieldsOf, inputFor, textFieldsOf } from './support/inputs.js';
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

describe('too much', () => {
  const MEGABYTE = 1024 ** 2;

  test('of an upload is refused before half of its 200 MB is sent, however it comes', async () => {
    const bytes = 200 * MEGABYTE;
    const upload = world.system.url + calls.requestBlood.path;
    const outcomes = await Promise.all([
      sendOversized(upload, { bytes, declared: true }),
      sendOversized(upload, { bytes, declared: false }),
      sendOversized(upload, { bytes, declared: false, as: 'field' }),
      sendOversized(upload, { bytes, declared: false, as: 'preamble' }),
      sendOversized(world.system.url + calls.login.path, { bytes, declared: false }),
      sendOversized(`${world.system.url}/v4/nothing-here`, { bytes, declared: true }),
    ]);
    expect(outcomes.map(({ reply }) => reply)).toEqual([
      ...Array(4).fill(expect.stringMatching(/^HTTP\/1.1 413 .*one file of at most 10 MB/s)),
      expect.stringMatching(/^HTTP\/1.1 413 .*takes no file/s),
      expect.stringMatching(/^HTTP\/1.1 404 /),
    ]);
    // The server takes about 30 MB at most. The rest is room for the kernel's buffers.
    for (const { sent } of outcomes) expect(sent).toBeLessThan(bytes / 2);
  });

  test('of a photo is read to its end, so that a browser gets to see the refusal', async () => {
    const form = { bytes: 15 * MEGABYTE, declared: true };
    const { reply, sent } = await sendOversized(world.system.url + calls.requestBlood.path, form);
    expect([reply.slice(9, 12), sent > form.bytes]).toEqual(['413', true]);
  });

  test.each<[string, [string, string | Blob][]]>([
    [
      'one file',
      [
        ['hosBTF', new Blob(['a'])],
        ['other', new Blob(['b'])],
      ],
    ],
    ['at most 50 fields', Array(51).fill(['a', 'b'])],
    ['at most 16 KB', [['patientName', `Asha${' '.repeat(17_000)}Rao`]]],
  ])('of a form is refused with "%s"', async (message, parts) => {
    const body = new FormData();
    for (const [name, value] of parts) body.append(name, value);
    const reply = await fetch(world.system.url + calls.requestBlood.path, { method: 'POST', body });
    expect([reply.status, await reply.text()]).toEqual([413, expect.stringContaining(message)]);
  });
});

describe('uploads', () => {
  test('that are large and stall hold up no photo, and give their places back when cut off', async () => {
    const stalled = Array.from({ length: 8 }, () => {
      const headers = { 'content-type': 'multipart/form-data; boundary=b', 'content-length': 9e6 };
      const upload = httpRequest(world.system.url + calls.requestBlood.path, {
        method: 'POST',
        headers,
      });
      upload.on('error', () => undefined).write('--b\r\n');
      return upload;
    });
    const [one, other] = [await world.members.newcomer(), await world.members.newcomer()];
    const bytes = Buffer.concat([Buffer.from('%PDF-1.4\n'), Buffer.alloc(5e6, '\n')]);
    let isAnswered = false;
    const large = one.call('requestBlood', requestForm(), { bytes, name: 'form.pdf' });
    void large.finally(() => (isAnswered = true));
    await other.requestBlood();
    await world.settle();
    expect(isAnswered).toBe(false);

    for (const upload of stalled) upload.destroy();
    const { rid } = expectCode(await large, 'SUBMITTED');
    const form = await (await world.administrator()).send('getRequestForm', { rid });
    expect(form.bytes.equals(bytes)).toBe(true);
  });

  test('are refused on a disk that is nearly full, while a request without a file is taken', async () => {
    const settings = world.system.apps.request.nest.get(ServiceSettings);
    const { MIN_FREE_DISK_MB } = settings;
    const family = await world.members.newcomer();
    Object.assign(settings, { MIN_FREE_DISK_MB: 1e9 });
    try {
      const refused = await family.send('fileRequest', requestForm(), await jpegFile());
      expect([refused.status, refused.body.code]).toEqual([507, 'STORAGE_FULL']);
      expect((await family.call('fileRequest', requestForm())).status).toBe('open');
    } finally {
      Object.assign(settings, { MIN_FREE_DISK_MB });
    }
  });
});

describe('a stream of changes', () => {
  test('tells of a yes that another replica took, and ends when its replica stops', async () => {
    const town = world.town();
    const [donor, { rid }, other] = [
      await town.donor(),
      await town.request(),
      await world.town().request(),
    ];
    await world.settle();
    const PORT = String(await freePort());
    const replica = await startApp(await APPS.gateway(), { env: { ...world.system.env, PORT } });
    const listen = (rid: string) => {
      const heard: string[] = [];
      const source = new EventSource(`http://127.0.0.1:${PORT}/v4/changes?rid=${rid}`);
      source.onmessage = ({ data }) => heard.push(data);
      source.onerror = () => (heard.push('ended'), source.close());
      return heard;
    };
    const [ours, theirs] = [listen(rid), listen(other.rid)];
    try {
      await until('both streams', () => ours.length > 0 && theirs.length > 0);
      await donor.call('accept', { rid });
      await until('word of the yes', () => ours.includes('changed'));
    } finally {
      await replica.close();
    }
    await until('both to end', () => ours.includes('ended') && theirs.includes('ended'));
    expect(theirs).toEqual(['ready', 'ended']);
  });

  test('must name a request', async () => {
    expect((await fetch(`${world.system.url}/v4/changes`)).status).toBe(400);
  });
});

describe('every call', () => {
  /** A formula, markup, a template, a pattern that does not compile, and a header of its own. */
  const TYPED = '=1+1<img src=x onerror=a()>"{{b}}$&(\\[*\r\nBcc: c@example.org';
  const STORED = TYPED.replace('\r\n', ' ');
  let [admin, owner, key] = [] as unknown as [Member, Member, Client];
  let known: Fields;
  let samples: unknown[];

  const callerOf = ({ access }: PublicCall) => ({ admin, key })[access as string] ?? owner;

  async function sendTo([name, call]: [PublicCallName, PublicCall], text: string, given: Fields) {
    const table = textFile(`Name,Phone\n"${text.replaceAll('"', '""')}",9876500002\n`, 'a.csv');
    const file = call.upload?.kind === 'table' ? table : await jpegFile();
    const reply = await callerOf(call).send(name, inputFor(call, text, given, samples), file);
    expect([name, reply.status < 500]).toEqual([name, true]);
    return reply;
  }

  // People with such names ask for blood, give it and hold a camp, so that every letter meets one.
  beforeAll(async () => {
    const town = world.town();
    admin = await world.administrator();
    const donor = await town.donor({ name: TYPED });
    owner = await town.donor({ name: TYPED });
    const { partnerId } = await approvedPartner(owner, admin, { org: TYPED, place: TYPED });
    const today = world.clock.today();
    const camp = { campDate: today, orgerName: TYPED, place: TYPED, centre: TYPED };
    const campId = await approvedCampaign(owner, admin, camp);
    const rid = await owner.requestBlood({ patientName: TYPED, hospitalName: TYPED, bloodUnit: 2 });
    await world.settle();
    await donor.call('accept', { rid });
    const { id } = (await owner.call('getRequest', { rid })).pledges[0]!;
    await owner.call('updateProfile', {}, await jpegFile());
    const { photoId } = (await world
      .database('veer')
      .collection('profiles')
      .findOne({ _id: owner.uid as any }))!;
    key = new Client(
      owner.url,
      (await owner.call('createApiKey', { partnerId, label: TYPED })).key,
    );
    known = { rid, id, partnerId, campId, photoId, uid: donor.uid };
    samples = [owner.email, '9876500001', town.pincode, 'B+', today, 1, true, 'someone'];
  });

  test('refuses objects and lists where text belongs, and names each field', async () => {
    const [replies, refusals] = [[], []] as unknown[][];
    for (const [name, call] of publicCalls.filter(([, { input }]) => Object.keys(input.shape)[0])) {
      const fields = Object.keys(call.input.shape);
      const inBody = bodyFieldsOf(call);
      for (const odd of [{ $ne: null }, [['x']]]) {
        const input = Object.fromEntries(fields.map((it) => [it, odd]));
        // In a URL they arrive as text, which is an id or a search like any other.
        if (inBody.length < fields.length) {
          const { status } = await callerOf(call).send(name, input);
          expect([name, status < 500]).toEqual([name, true]);
        }
        if (inBody.length === 0) continue;
        const oddBody = Object.fromEntries(inBody.map((it) => [it, odd]));
        const valid = inputFor(call, 'any', known, samples);
        const { status, body } = await callerOf(call).send(name, { ...valid, ...oddBody });
        replies.push([name, status, inBody.filter((it) => body.fieldCodes?.[it])]);
        refusals.push([name, call.style === 'message' ? 200 : 400, inBody]);
      }
    }
    expect(replies).toEqual(refusals);
    const { body } = await world.visitor.send('login', {
      userName: { $ne: null },
      userPass: { $ne: null },
    });
    expect(body.fieldCodes).toEqual({ userName: 'notText', userPass: 'notText' });
    expect((await send('/v1/ac', '{"cookie":{"$ne":null}}')).status).toBe(401);
  });

  test('takes markup, formulas and line breaks as text, in replies, files and mails', async () => {
    const takingText = publicCalls.filter(([, call]) => call.upload ?? textFieldsOf(call)[0]);
    // First as the ids too, and then with real ids wherever that leaves a field for the text.
    for (const row of takingText) await sendTo(row, TYPED, {});
    for (const row of takingText) {
      const hasText = row[1].upload ?? textFieldsOf(row[1]).some((field) => !(field in known));
      if (hasText) await sendTo(row, TYPED, known);
    }
    await owner.call('confirmDonation', known);
    await world.settle();

    const [echoes, files] = [[], []] as [string[], string[]];
    for (const [name, call] of publicCalls.filter(([, { method }]) => method === 'GET')) {
      const { status, headers, bytes, body } = await sendTo([name, call], '', known);
      const type = headers.get('content-type')!;
      expect([name, headers.get('x-content-type-options')]).toEqual([name, 'nosniff']);
      if (call.download && status === 200) {
        files.push(type);
        expect(headers.get('content-security-policy')).toMatch(/^sandbox; default-src 'none'/);
        if (type.includes('csv')) expect(bytes.toString()).not.toMatch(/(^|,)"?=1\+1/m);
      } else {
        expect([name, type]).toEqual([name, expect.stringMatching(/^application\/json/)]);
        JSON.stringify(body, (_, value) => {
          if (typeof value === 'string' && value.includes('onerror')) echoes.push(value);
          return value;
        });
      }
    }
    expect(new Set(files)).toEqual(new Set(['image/jpeg', 'text/csv; charset=utf-8']));
    expect(echoes.length).toBeGreaterThan(20);
    expect(echoes.filter((it) => !it.replace('\n', ' ').includes(STORED))).toEqual([]);

    const mails = world.mail.received.filter(({ mail }) => mail.text.includes('onerror'));
    expect(new Set(mails.map(({ mail }) => mail.subject)).size).toBeGreaterThan(8);
    for (const { mail } of mails) {
      expect(mail.text).toContain(TYPED.split('\r')[0]);
      expect(mail.html).not.toContain('<img src=x');
      expect(mail.headers).not.toHaveProperty('bcc');
    }
    expect(world.mail.attempts).not.toContain('c@example.org');
  });

  test('that searches reads no pattern into what was typed', async () => {
    const searches = publicCalls.filter(
      ([, call]) => call.method === 'GET' && textFieldsOf(call).some((field) => !(field in known)),
    );
    expect(searches.map(([name]) => name)).toContain('searchMembers');
    for (const row of searches) {
      const [plain, pattern] = [
        await sendTo(row, 'zqzq', known),
        await sendTo(row, 'zqzq|.*', known),
      ];
      expect([row[0], pattern.body]).toEqual([row[0], plain.body]);
    }
  });

  test.each(['jpeg', 'png'] as const)(
    'that takes pictures refuses a %s that claims 50,000 x 50,000 pixels',
    async (format) => {
      const kinds = format === 'png' ? ['document'] : ['document', 'photo'];
      const taking = publicCalls.filter(([, { upload }]) => kinds.includes(upload?.kind ?? ''));
      expect(taking).not.toEqual([]);
      for (const [name, call] of taking) {
        const { body } = await callerOf(call).send(
          name,
          known,
          await pictureClaiming(50_000, format),
        );
        expect([name, body.fieldCodes?.[call.upload!.field]]).toEqual([name, 'tooManyPixels']);
      }
    },
  );

  test("ignores identity headers from outside, even one that bears the services' signature", async () => {
    const signer = new Signer(new ServiceClientSettings(world.system.env));
    const actor = { uid: admin.uid, role: 'ADMIN', credentialId: 'any' } as const;
    for (const [name, { access }] of publicCalls.filter(
      ([, it]) => !it.access.startsWith('anyone'),
    )) {
      const headers = {
        [CALLER_HEADER]: signCaller(signer, { call: name, actor, traceId: 'any', waitMs: 1000 }),
        'x-user-id': admin.uid,
        'x-user-role': 'ADMIN',
      };
      const forged = { ...known, actor };
      expect([name, (await world.visitor.with(headers).send(name, forged)).status]).toEqual([
        name,
        401,
      ]);
      if (access !== 'admin') continue;
      expect([name, (await owner.with(headers).send(name, forged)).status]).toEqual([name, 403]);
    }
  });
});

describe('the services', () => {
  test('refuse every call that is unsigned, signed with another secret, or signed for another call', async () => {
    const [ours, theirs] = [world.system.env, testSettings()].map(
      (env) => new Signer(new ServiceClientSettings(env)),
    );
    const actor = { uid: 'any', role: 'ADMIN', credentialId: 'any' } as const;
    for (const [name, { service }] of allCalls.filter(([, it]) => it.service !== 'gateway')) {
      const callers = [
        {} as Record<string, string>,
        {
          [CALLER_HEADER]: signCaller(theirs!, { call: name, actor, traceId: 'any', waitMs: 1000 }),
        },
        {
          [CALLER_HEADER]: signCaller(ours!, {
            call: 'getSite',
            actor,
            traceId: 'any',
            waitMs: 1000,
          }),
        },
      ];
      for (const caller of callers) {
        const reply = await fetch(world.system.apps[service].url + routeOf(name), {
          method: 'POST',
          headers: { 'content-type': 'application/json', ...caller },
          body: '{"input":{}}',
        });
        const { code } = (await reply.json()) as { code: string };
        expect([name, reply.status, code]).toEqual([name, 401, 'UNKNOWN_CALLER']);
      }
    }
  });

  test('have no internal call that the gateway passes on', async () => {
    expect((await send('/calls/listAdministrators', '{"input":{}}')).status).toBe(404);
    const unknown = await fetch(`${world.system.url}/v4/nothing-here`);
    expect([unknown.status, await unknown.json()]).toMatchObject([404, { unknownRoute: true }]);
  });
});

test('with its service stalled, a change is not yet known, and says whether it may be repeated', async () => {
  const stalled = createServer((socket) => socket.resume()).listen(0, '127.0.0.1');
  await once(stalled, 'listening');
  const url = `http://127.0.0.1:${(stalled.address() as AddressInfo).port}`;
  const env = {
    ...world.system.env,
    PORT: '0',
    REQUEST_URL: url,
    AUTH_URL: url,
    TIME_LIMIT_FACTOR: '0.1',
  };
  const gateway = await startApp(await APPS.gateway(), { env });
  try {
    const visitor = new Client(gateway.url);
    const [yes, signUp, read] = await Promise.all([
      visitor.send('accept', { token: 'any' }),
      visitor.send('signUp'),
      visitor.send('getOffer', { rid: 'any', token: 'any' }),
    ]);
    expect([yes.status, yes.body]).toEqual([
      503,
      {
        code: 'UNAVAILABLE',
        message: 'It is not yet known whether this was done. It is safe to repeat.',
        notYetKnown: { safeToRepeat: true },
      },
    ]);
    expect(signUp.body.notYetKnown).toEqual({ safeToRepeat: false });
    expect([read.status, read.body.notYetKnown]).toEqual([503, undefined]);
  } finally {
    await gateway.close();
    stalled.close();
  }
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
