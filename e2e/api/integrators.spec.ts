import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createClient } from '@hey-api/openapi-ts';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { DAY, HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { DnsResolver } from '@veersetu/notify/http/safe-http-client';
import { WebhookHttpClient } from '@veersetu/notify/webhooks/webhook-http-client';
import { approvedPartner } from '@veersetu/testing/applications';
import { importTestCentres, linkNewCentre } from '@veersetu/testing/centres';
import { Client } from '@veersetu/testing/client';
import { PASSWORD, requestForm, type Member } from '@veersetu/testing/members';
import { Webhook } from 'standardwebhooks';
import { startReceiver } from './support/receiver.js';
import { useWorld } from './support/world.js';

const world = useWorld();
let admin: Member;
beforeAll(async () => void (admin = await world.administrator()));

async function partner() {
  const owner = await world.members.newcomer();
  const { partnerId } = await approvedPartner(owner, admin);
  await world.settle();
  const makeKey = async (given = {}) => {
    const { key, id } = await owner.call('createApiKey', {
      partnerId,
      label: 'Ward system',
      ...given,
    });
    return Object.assign(new Client(world.system.url, key), { id });
  };
  return { owner, partnerId, makeKey };
}
const formIn = (town: { pincode: string; city: string }, given = {}) =>
  requestForm({ pinCode: town.pincode, cityName: town.city, ...given });

describe('a key', () => {
  test('files requests with no gap and no upload, and confirms in the name of its partner', async () => {
    const [town, { makeKey }] = [world.town(), await partner()];
    const [donor, key] = [await town.donor(), await makeKey()];
    const { rid } = await key.call('fileRequest', formIn(town, { reference: 'IP-1' }));
    await key.call('fileRequest', formIn(town, { reference: 'IP-2', bloodGroup: 'A+' }));

    expect(await world.wasAlerted(donor, rid)).toBe(true);
    expect((await key.call('listRequests')).total).toBe(2);
    expect((await key.call('listRequests', { reference: 'IP-1' })).items).toMatchObject([{ rid }]);
    await donor.call('accept', { rid });
    const { id } = (await key.call('getRequest', { rid })).pledges[0]!;
    const { vid } = await key.call('confirmDonation', { rid, id });
    expect((await world.serviceClient.call('describeDonation', { vid })).confirmer).toEqual({
      role: 'partner',
      organization: 'Test Seva Trust',
    });
  });

  test('with one Idempotency-Key files one request, even when sent at once', async () => {
    const [town, { makeKey }] = [world.town(), await partner()];
    const key = (await makeKey()).with({ 'Idempotency-Key': 'once' });
    const replies = await Promise.all([1, 2, 3].map(() => key.call('fileRequest', formIn(town))));

    expect(new Set(replies.map(({ rid }) => rid)).size).toBe(1);
    expect((await key.call('listRequests')).total).toBe(1);
    expect((await key.send('fileRequest', formIn(town, { bloodUnit: 2 }))).body.code).toBe(
      'IDEMPOTENCY_KEY_REUSED',
    );
    const another = (await (await partner()).makeKey()).with({ 'Idempotency-Key': 'once' });
    expect((await another.call('fileRequest', formIn(town))).rid).not.toBe(replies[0]!.rid);
  });

  test("is stored hashed, and opens nothing of its owner's own", async () => {
    const { owner, partnerId, makeKey } = await partner();
    const [key, rid] = [await makeKey(), await owner.requestBlood()];
    const stored = await world.database('auth').collection('apiKeys').find().toArray();
    expect(JSON.stringify([stored, await owner.call('listApiKeys', { partnerId })])).not.toContain(
      key.credential,
    );
    expect((await key.send('getRequest', { rid })).status).toBe(403);
    expect((await key.call('listRequests')).total).toBe(0);
    expect((await key.send('getProfile')).status).toBe(403);
  });

  test('stops at its quota, when revoked, and while its partner is suspended', async () => {
    const { owner, partnerId, makeKey } = await partner();
    const [small, revoked, kept] = [await makeKey({ quota: 2 }), await makeKey(), await makeKey()];
    const statusOf = async (key: Client) => (await key.send('listRequests')).status;
    expect([await statusOf(small), await statusOf(small), await statusOf(revoked)]).toEqual([
      200, 200, 200,
    ]);
    const overQuota = await small.send('listRequests');
    expect([overQuota.status, overQuota.headers.has('retry-after')]).toEqual([429, true]);

    await owner.call('revokeApiKey', { partnerId, id: revoked.id });
    expect([await statusOf(revoked), await statusOf(kept)]).toEqual([401, 200]);
    await admin.call('suspendPartner', { partnerId });
    await world.settle();
    expect(await statusOf(kept)).toBe(401);
    await admin.call('restorePartner', { partnerId });
    await world.settle();
    expect(await statusOf(kept)).toBe(200);
  });
});

test('a test key goes through every step, and no person hears of it', async () => {
  const [town, { makeKey }] = [world.town(), await partner()];
  const [donor, key, liveKey] = [
    await town.donor(),
    await makeKey({ test: true }),
    await makeKey(),
  ];
  await world.settle();
  const mailsBefore = world.mail.received.length;
  const { rid } = await key.call('fileRequest', formIn(town));
  const pledges = async () => (
    await world.settle(),
    (await key.call('getRequest', { rid })).pledges
  );

  expect((await donor.call('accept', { rid })).code).toBe('REQUEST_UNKNOWN');
  expect((await donor.call('listNearbyNeeds')).total).toBe(0);
  expect((await liveKey.send('getRequest', { rid })).status).toBe(403);
  await key.call('markTurnedAway', { rid, id: (await pledges())[0]!.id });
  const { vid } = await key.call('confirmDonation', { rid, id: (await pledges())[1]!.id });

  expect((await key.call('getRequest', { rid })).status).toBe('fulfilled');
  expect((await world.visitor.call('verifyDonor', { vid })).message).not.toBe('FOUND');
  await world.settle();
  expect(world.mail.received).toHaveLength(mailsBefore);
});

test("a partner linked to a centre reads and confirms families' requests there, and no more", async () => {
  const [{ owner, partnerId, makeKey }, place] = [
    await partner(),
    { pincode: '411001', city: 'Pune' },
  ];
  await importTestCentres(world.serviceClient);
  const [centre] = (await world.visitor.call('listCentres', { pinCode: place.pincode })).items;
  const [family, donor] = [await world.members.newcomer(place), await world.members.donor(place)];
  const rid = await family.requestBlood({ hospitalName: centre!.name });
  await donor.call('accept', { rid });
  expect((await owner.send('getRequest', { rid })).status).toBe(403);

  await admin.call('linkPartner', { partnerId, centreId: centre!.id });
  await world.settle();
  const [request] = (await owner.call('listCentreRequests', { partnerId })).items;
  expect((await owner.send('cancelRequest', { rid })).status).toBe(403);
  expect((await (await makeKey({ test: true })).send('getRequest', { rid })).status).toBe(403);
  expect(
    (await (await makeKey()).send('confirmDonation', { rid, id: request!.pledges[0]!.id })).status,
  ).toBe(200);
});

describe('webhooks', () => {
  const names = new Map<string, string>();
  const allowPrivate = (allowed: boolean) =>
    Object.assign(world.system.apps.notify.nest.get(WebhookHttpClient), { allowsPrivate: allowed });
  beforeAll(() => {
    world.system.apps.notify.nest.get(DnsResolver).resolve = async (name) => {
      if (!names.has(name)) throw new Error('No such name');
      return [{ address: names.get(name)!, family: 4 }];
    };
  });

  test('are signed, name nobody, and are tried again under one id', async () => {
    const [{ owner, partnerId, makeKey }, receiver, town] = [
      await partner(),
      await startReceiver(),
      world.town(),
    ];
    allowPrivate(true);
    names.set('ward.example', '127.0.0.1');
    const { secret } = await owner.call('createWebhook', {
      partnerId,
      url: `http://ward.example:${receiver.port}/in`,
    });
    await owner.call('createWebhook', {
      partnerId,
      url: `http://ward.example:${receiver.port}/in`,
      test: true,
    });
    const [key, donor] = [await makeKey(), await town.donor()];
    const { rid } = await key.call('fileRequest', formIn(town, { reference: 'IP-7' }));

    receiver.status = 500;
    await donor.call('accept', { rid });
    await world.pass(MINUTE);
    const { items } = await owner.call('listWebhooks', { partnerId });
    expect(items.map(({ lastDelivery }) => lastDelivery?.error)).toEqual([
      undefined,
      'The server answered 500.',
    ]);
    receiver.status = 204;
    await world.pass(HOUR);
    const tries = receiver.received.map(({ headers }) => headers['webhook-id']);
    expect([tries.length >= 3, new Set(tries).size]).toEqual([true, 1]);

    await key.call('cancelRequest', { rid });
    await world.pass(HOUR);
    const about = { rid, reference: 'IP-7', test: false };
    const messages = receiver.received.slice(tries.length - 1);
    expect(messages.map(({ body, headers }) => new Webhook(secret).verify(body, headers))).toEqual([
      {
        type: 'pledge.made',
        timestamp: expect.any(String),
        data: { ...about, pledgeId: expect.any(String) },
      },
      {
        type: 'request.ended',
        timestamp: expect.any(String),
        data: { ...about, status: 'cancelled' },
      },
    ]);
    receiver.close();
  });

  test('to a private host are refused, when added and again when sent', async () => {
    const [{ owner, partnerId, makeKey }, receiver] = [await partner(), await startReceiver()];
    names.set('inside.example', '127.0.0.1');
    const add = (host: string) =>
      owner.send('createWebhook', {
        partnerId,
        url: `http://${host}:${receiver.port}/`,
        test: true,
      });
    allowPrivate(true);
    for (const host of ['inside.example', '127.0.0.1']) expect((await add(host)).status).toBe(201);

    allowPrivate(false);
    for (const host of ['inside.example', '127.0.0.1', '2130706433', '[::ffff:127.0.0.1]']) {
      expect((await add(host)).body.fieldCodes).toEqual({ url: 'privateHost' });
    }
    expect((await add('unknown.example')).body.fieldCodes).toEqual({ url: 'unknownHost' });
    await (await makeKey({ test: true })).call('fileRequest', formIn(world.town()));
    await world.settle();

    const { items } = await owner.call('listWebhooks', { partnerId });
    expect(items.map(({ lastDelivery }) => lastDelivery?.error)).toEqual(
      Array(2).fill('The host is on a private network.'),
    );
    expect(receiver.received).toEqual([]);
    receiver.close();
  });
});

test('the walk-through in the docs prints what the docs say', async () => {
  const { owner, partnerId } = await partner();
  const page = readFileSync('docs/api.md', 'utf8');
  const blocks = (kind: string) =>
    Array.from(
      page.matchAll(new RegExp('```' + kind + '\\n(.*?)```', 'gs')),
      ([, code]) => code,
    ).join('');
  const env = {
    PATH: process.env.PATH,
    VEERSETU: world.system.url,
    LOGIN: owner.person.userName,
    PASSWORD,
    PARTNER: partnerId,
  };
  const { stdout } = await promisify(execFile)('bash', ['-eo', 'pipefail', '-c', blocks('sh')], {
    env,
    timeout: 45_000,
  });
  expect(stdout).toBe(blocks('text'));
  expect(stdout).toContain('IP-0417');
});

test("a client that is generated from the partners' OpenAPI file runs the walk-through", async () => {
  const [{ owner, partnerId, makeKey }, { pincode: pinCode }] = [await partner(), world.town()];
  await linkNewCentre(admin, partnerId, 'Test Ward Blood Centre', pinCode);
  await using folder = await mkdtempDisposable(join(tmpdir(), 'veersetu-client-'));
  await createClient({
    input: `${world.system.url}/openapi-partners.json`,
    output: folder.path,
    logs: { level: 'silent', file: false },
  });
  const api = await import(join(folder.path, 'sdk.gen.ts'));
  const { client } = await import(join(folder.path, 'client.gen.ts'));
  client.setConfig({
    auth: (await makeKey({ test: true })).credential,
    responseStyle: 'data',
    throwOnError: true,
  });
  for (const name of ['login', 'getProfile', 'createApiKey', 'addCentre'])
    expect(api).not.toHaveProperty(name);

  const body = {
    reference: 'IP-0417',
    patientName: 'Example Patient',
    patientAge: 64,
    patientSex: 'Female',
    phoneNumber: '9000000000',
    bloodGroup: 'B+',
    bloodType: 'Packed red cells',
    bloodUnit: 1,
    hospitalName: 'Example Hospital',
    pinCode,
  };
  await expect(api.fileRequest({ body: { ...body, bloodType: 'cryo' } })).rejects.toMatchObject({
    fields: { bloodType: expect.stringContaining('Use one of: WHOLE BLOOD') },
    choices: { bloodType: expect.arrayContaining(['PRBC', 'FFP']) },
  });
  const filing = { body, headers: { 'Idempotency-Key': 'walk-through' } };
  const { rid, ...filed } = await api.fileRequest(filing);
  expect(filed).toMatchObject({ bloodType: 'DRC', patientAge: 64 });
  expect((await api.fileRequest(filing)).rid).toBe(rid);
  const path = { rid, partnerId };
  expect((await api.amendRequest({ path, body: { bloodUnit: 2 } })).units).toBe(2);
  const added = await api.addNeed({ path, body: { bloodType: 'FFP', bloodUnit: 1 } });
  await world.pass(MINUTE);

  const since = world.clock.now().toISOString();
  const { items } = await api.getCounter({ path });
  const onPledge = { rid, id: items.find((row: { rid: string }) => row.rid === rid).pledgeId };
  expect((await api.markArrived({ path: onPledge })).status).toBe('checkedIn');
  await api.confirmDonation({ path: onPledge, body: { bagNumber: 'B-1042' } });
  await api.cancelRequest({ path, body: { reason: 'stock' } });
  const listed = async (query: object) => (await api.listRequests({ query })).items;
  expect(await listed({ reference: 'IP-0417' })).toMatchObject([{ rid: added.rid }, { rid }]);
  const [changed, ...others] = await listed({ since });
  expect(changed).toMatchObject({ rid, unitsGiven: 1, closingReason: 'stock' });
  expect(changed.pledges).toContainEqual(expect.objectContaining({ bagNumber: 'B-1042' }));
  expect(others).toEqual([]);

  const blood = { bloodGroup: 'O-', bloodType: 'PRBC' };
  await api.setStockSignal({ path, body: { items: [{ ...blood, level: 'low' }] } });
  expect((await api.getStockSignal({ path })).items).toMatchObject([{ level: 'low' }]);
  const neededBy = world.clock.in(3 * DAY);
  const appeal = await api.openAppeal({ path, body: { ...blood, bloodUnit: 15, neededBy } });
  expect((await api.listAppeals({ path })).items).toMatchObject([{ rid: appeal.rid, test: true }]);
  // Nothing that a test key did is seen by people.
  expect((await api.findStock({ query: { ...blood, pinCode } })).items).toEqual([]);
  expect((await owner.call('listAppeals', { partnerId })).total).toBe(0);
  expect((await owner.call('getCounter', { partnerId })).total).toBe(0);
});
