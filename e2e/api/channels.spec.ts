import { createPublicKey, verify } from 'node:crypto';

import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { addDays, startOf } from '@veersetu/domain/time/days';
import { elapsed, HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { PushHttpClient } from '@veersetu/notify/push/push-http-client';
import { PASSWORD, type Member } from '@veersetu/testing/members';
import { startPushBrowser } from './support/push-browser.js';
import { startReceiver } from './support/receiver.js';
import { useWorld } from './support/world.js';

const settings: Record<string, string> = { ALLOW_PRIVATE_PUSH: 'true' };
let provider: Awaited<ReturnType<typeof startReceiver>>;

// The setting as the first release's manual gave it, pointed at a provider of our own.
beforeAll(async () => {
  provider = await startReceiver();
  const blanks = {
    blood: '{{blood}}',
    hospital: '{{hospital}}',
    time: '{{time}}',
    link: '{{link}}',
  };
  const example = {
    headers: { authkey: 'YOUR-AUTH-KEY' },
    templateIds: { en: 'ENGLISH-FLOW-ID', hi: 'HINDI-FLOW-ID' },
    body: {
      flow_id: '{{templateId}}',
      sender: 'VRSETU',
      recipients: [{ mobiles: '91{{phone}}', ...blanks }],
    },
    acceptedIf: '"success"',
  };
  settings.SMS_PROVIDER = JSON.stringify({ ...example, url: `http://127.0.0.1:${provider.port}/` });
});
const world = useWorld(settings);

const tomorrowAt = (hour: number) =>
  world.pass(elapsed(world.clock.now(), startOf(addDays(world.clock.today(), 1))) + hour * HOUR);

beforeEach(async () => {
  await tomorrowAt(12);
  Object.assign(provider, { status: 200, answer: '{"type":"success"}', received: [] });
});

async function onEveryChannel(donor: Member, mail = true) {
  const browser = await startPushBrowser();
  await donor.call('addPushDevice', browser.subscription);
  await donor.call('updateChannels', { sms: true, mail });
  return browser;
}

async function alertsCounted(donor: Member) {
  await world.settle();
  const { uid } = await donor.call('getMyAccount');
  const stored = await world.database('request').collection<any>('donors').findOne({ _id: uid });
  return stored.alerts.length;
}

function isSignedBy(publicKey: string, token: string) {
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((it) => it.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const cut = token.lastIndexOf('.');
  const signature = Buffer.from(token.slice(cut + 1), 'base64url');
  return verify(
    'sha256',
    Buffer.from(token.slice(0, cut)),
    { key, dsaEncoding: 'ieee-p1363' },
    signature,
  );
}

test('an urgent alert goes by mail, push and SMS at once, names no patient, and counts once', async () => {
  const town = world.town();
  const donor = await town.donor();
  const browser = await onEveryChannel(donor);

  const { rid, requester } = await town.request({
    patientName: 'Unnamed Patient',
    hospitalName: 'St. "Mary" {{phone}} Hospital and Research Centre',
    bloodGroup: 'B+',
    bloodType: 'DRC',
    neededBy: world.clock.in(5 * HOUR),
  });

  const link = `${world.system.url}/ATD/${rid}`;
  expect(await world.mailsTo(donor, link)).toHaveLength(1);
  expect(browser.messages()).toEqual([
    {
      title: 'B+ red cells needed at St. "Mary" {{phone}} Hospital and Research Centre',
      body: expect.stringMatching(/^In your area.* Needed by .*\. Tap to answer\.$/),
      lang: 'en',
      tag: rid,
      url: link,
    },
  ]);
  const { headers } = browser.service.received[0]!;
  expect(headers).toMatchObject({ 'content-encoding': 'aes128gcm', urgency: 'high' });
  const token = /^vapid t=([^,]+)/.exec(headers.authorization!)![1]!;
  expect(isSignedBy((await donor.call('getChannels')).pushKey, token)).toBe(true);

  expect(await world.visitor.call('getSignInOptions')).toEqual({ sms: false });
  expect(provider.received.map(({ headers }) => headers.authkey)).toEqual(['YOUR-AUTH-KEY']);
  expect(JSON.parse(provider.received[0]!.body)).toEqual({
    flow_id: 'ENGLISH-FLOW-ID',
    sender: 'VRSETU',
    recipients: [
      {
        mobiles: `91${donor.person.phone}`,
        blood: 'B+ red cells',
        hospital: 'St. "Mary" {{phone}} Hospital',
        time: expect.stringMatching(/^[ -~]{10,30}$/),
        link,
      },
    ],
  });
  expect(await alertsCounted(donor)).toBe(1);
  expect((await requester.call('getRequest', { rid })).alerted).toBe(1);
});

test('at night only mail goes, until the morning or until the need is within six hours', async () => {
  const [patient, urgent, answered] = [world.town(), world.town(), world.town()];
  const donors = [await patient.donor(), await urgent.donor(), await answered.donor()];
  await donors[0]!.call('setLanguage', { language: 'hi' });
  const browsers = await Promise.all(donors.map((donor) => onEveryChannel(donor)));
  const rung = () => [...browsers.map((it) => it.messages().length), provider.received.length];
  await world.pass(11 * HOUR);

  const { rid } = await patient.request();
  await urgent.request({ neededBy: world.clock.in(8 * HOUR) });
  const awake = await answered.request();
  expect(await world.wasAlerted(donors[0]!, rid)).toBe(true);
  expect(rung()).toEqual([0, 0, 0, 0]);
  await donors[2]!.call('accept', { rid: awake.rid, arriveBy: world.clock.in(12 * HOUR) });

  await world.pass(2 * HOUR + 10 * MINUTE);
  expect(rung()).toEqual([0, 1, 0, 1]);
  await world.pass(5 * HOUR + 30 * MINUTE);
  expect(rung()).toEqual([0, 1, 0, 1]);
  await world.pass(21 * MINUTE);
  expect(rung()).toEqual([1, 1, 0, 1]);
  await world.pass(2 * HOUR);
  expect(rung()).toEqual([1, 1, 0, 2]);
  expect(browsers[0]!.messages()[0].title).toContain('ज़रूरत');
  expect(JSON.parse(provider.received[1]!.body).flow_id).toBe('HINDI-FLOW-ID');
  expect(await alertsCounted(donors[2]!)).toBe(1);
});

test('a subscription that answers 410 is dropped, and an alert stops counting only if every channel fails', async () => {
  const town = world.town();
  const [reached, missed] = [await town.donor(), await town.donor()];
  const browsers = [await onEveryChannel(reached), await onEveryChannel(missed, false)];
  for (const { service } of browsers) service.status = 410;
  provider.answer = '{"type":"error"}';

  const { rid, requester } = await town.request();

  expect([await alertsCounted(reached), await alertsCounted(missed)]).toEqual([1, 0]);
  expect((await requester.call('getRequest', { rid })).alerted).toBe(1);
  expect(await world.wasAlerted(missed, rid)).toBe(false);
  expect(await missed.call('getChannels')).toMatchObject({ pushDevices: [], mail: false });
});

test('a push service and a provider that are busy get the alert later, once', async () => {
  const town = world.town();
  const donor = await town.donor();
  const browser = await onEveryChannel(donor, false);
  [browser.service.status, provider.status] = [429, 503];
  await town.request({ neededBy: world.clock.in(5 * HOUR) });
  await world.settle();

  [browser.service.status, provider.status] = [201, 200];
  const [pushes, texts] = [browser.messages().length, provider.received.length];
  await world.pass(MINUTE);
  await world.pass(HOUR);

  expect([browser.messages().length - pushes, provider.received.length - texts]).toEqual([1, 1]);
  expect(await alertsCounted(donor)).toBe(1);
});

test('a donor is never left without a channel', async () => {
  const town = world.town();
  const [donor, next] = [await town.donor(), await town.donor()];
  expect((await donor.send('updateChannels', { mail: false })).body).toMatchObject({
    fieldCodes: { mail: 'noChannel' },
  });
  const { subscription } = await startPushBrowser();
  const { pushDevices } = await donor.call('addPushDevice', subscription);
  await donor.call('updateChannels', { mail: false });
  await next.call('removePushDevice', { id: pushDevices[0]!.id });
  expect(await donor.call('getChannels')).toMatchObject({ mail: false, pushDevices });

  // The phone changes hands.
  await next.call('addPushDevice', subscription);

  expect(await donor.call('getChannels')).toMatchObject({ mail: true, pushDevices: [] });
  expect(await world.wasAlerted(donor, (await town.request()).rid)).toBe(true);
});

test('a push address is guarded as a webhook is, when it is given and when it is used', async () => {
  const town = world.town();
  const donor = await town.donor();
  const browser = await startPushBrowser();
  const faultsOf = async (changes: object) =>
    ((await donor.send('addPushDevice', { ...browser.subscription, ...changes })).body as any)
      .fieldCodes;
  expect(await faultsOf({ p256dh: Buffer.alloc(65, 4).toString('base64url') })).toEqual({
    p256dh: 'invalid',
  });
  expect(await faultsOf({ auth: 'short' })).toEqual({ auth: 'invalid' });
  expect(await faultsOf({ endpoint: 'mailto:nobody' })).toEqual({ endpoint: 'webAddress' });
  await donor.call('addPushDevice', browser.subscription);

  const services = world.system.apps.notify.nest.get(PushHttpClient);
  Object.assign(services, { allowsPrivate: false });
  try {
    expect(await faultsOf({})).toEqual({ endpoint: 'privateHost' });
    expect(await world.wasAlerted(donor, (await town.request()).rid)).toBe(true);
    expect(browser.service.received).toEqual([]);
    await donor.call('removePushDevice', (await donor.call('getChannels')).pushDevices[0]);
  } finally {
    Object.assign(services, { allowsPrivate: true });
  }
});

test("channels outlast a restart, are in the member's export, and go with their account", async () => {
  const donor = await world.town().donor();
  const { subscription } = await onEveryChannel(donor);
  const [before, { uid }] = [await donor.call('getChannels'), await donor.call('getMyAccount')];

  await world.restart({ SMS_PROVIDER: '' });

  expect(await donor.call('getChannels')).toEqual({ ...before, sms: false, smsVia: null });
  expect((await donor.send('updateChannels', { sms: true })).body).toMatchObject({
    fieldCodes: { sms: 'noSmsProvider' },
  });
  expect(JSON.stringify(await donor.call('exportMyData'))).toContain(subscription.endpoint);
  await donor.call('eraseMe', { userPass: PASSWORD });
  await world.settle();
  const notify = world.database('notify');
  expect(await notify.collection('pushDevices').countDocuments({ uid })).toBe(0);
  expect(await notify.collection<any>('channels').countDocuments({ _id: uid })).toBe(0);
});
