import { afterEach, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { addDays, startOf } from '@veersetu/domain/time/days';
import { DAY, elapsed, HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { Signer } from '@veersetu/platform/crypto/signer';
import { signatureOf, webhookBody } from '@veersetu/supervisor/text-catcher/whatsapp-cloud';
import { somePerson, type Member } from '@veersetu/testing/members';
import { linkIn } from '@veersetu/testing/text-reader';
import { useWorld } from './support/world.js';

const world = useWorld();
let admin: Member;

beforeAll(async () => {
  admin = await world.administrator();
});

// A day of its own gives each test a fresh budget, and keeps it out of the quiet hours.
beforeEach(() =>
  world.pass(elapsed(world.clock.now(), startOf(addDays(world.clock.today(), 1))) + 12 * HOUR),
);

afterEach(() => world.catcher.refusals.clear());

type Town = ReturnType<typeof world.town>;

const byPhone = ({ pincode, city }: Town) => world.members.byPhone({ pincode, city });

async function donorIn(town: Town, channels?: object) {
  const donor = await (await byPhone(town)).completeProfile();
  if (channels) await donor.call('updateChannels', channels);
  await world.settle();
  return donor;
}

const ON_WHATSAPP = { whatsapp: true, sms: false };

const textsTo = ({ person }: Member, text?: string) => world.textsTo(person.phone, text);
const lastTo = async (member: Member) => (await textsTo(member)).at(-1)!;
const channelsOf = async (member: Member, text: string) =>
  (await textsTo(member, text)).map(({ channel }) => channel);
const pledgeOf = async (donor: Member) => (await donor.call('getDonorStatus')).pledge;

async function alertsCounted({ uid }: Member) {
  await world.settle();
  return (await world.database('request').collection<any>('donors').findOne({ _id: uid })).alerts
    .length;
}

async function webhook(body: string, signature?: string) {
  signature ??= signatureOf(body, world.catcher.settings.whatsapp.WHATSAPP_APP_SECRET!);
  const headers = { 'content-type': 'application/json', 'x-hub-signature-256': signature };
  const reply = await fetch(`${world.system.url}/v4/whatsapp/webhook`, {
    method: 'POST',
    headers,
    body,
  });
  await reply.arrayBuffer();
  return reply.status;
}

const inbound = ({ person }: Member, content: object, ago = 0) =>
  webhookBody({
    messages: [
      {
        id: crypto.randomUUID(),
        from: `91${person.phone}`,
        timestamp: String(Math.floor((Date.now() - ago) / 1000)),
        ...content,
      },
    ],
  });

const tapOn = ({ buttons }: { buttons: { payload: string }[] }, index: number) => ({
  button: { payload: buttons[index]!.payload },
});

test('a family and a donor with only their numbers hear of everything, and the console shows the cost', async () => {
  const town = world.town();
  const [donor, family] = [await donorIn(town), await byPhone(town)];
  expect(await donor.call('getChannels')).toMatchObject({ sms: true, mail: false });

  const rid = await family.requestBlood({ patientName: 'Kamala Rao' });
  const alert = await lastTo(donor);
  expect(alert.text).toMatch(/^VeerSetu: B.* whole blood needed at Test Hospital.*\/ATD\?/);
  expect(alert.text.length).toBeLessThanOrEqual(160);
  expect(alert.text).not.toContain('Kamala');
  expect(linkIn(await lastTo(family))).toBe(`${world.system.url}/go?p=requests/${rid}`);

  const token = new URL(linkIn(alert)).searchParams.get('t');
  await world.visitor.call('accept', { rid, token, arriveBy: world.clock.in(3 * HOUR) });
  expect((await lastTo(donor)).text).toContain('Kamala Rao now on 8123456789');
  expect(await textsTo(family, `Ring them now on ${donor.person.phone}`)).toHaveLength(1);
  await world.pass(2.5 * HOUR);
  expect((await lastTo(donor)).text).toContain('You are expected at Test Hospital');

  const { id } = (await family.call('getRequest', { rid })).pledges[0]!;
  const { vid } = await family.call('confirmDonation', { rid, id });
  expect(linkIn(await world.texts.waitFor(donor.person.phone, 'Your certificate'))).toContain(vid);
  await world.settle();

  const sent = world.catcher.texts;
  const spent = (sent.reduce((sum, { text }) => sum + (text.length > 160 ? 2 : 1), 0) * 20) / 100;
  const spending = await admin.call('getSpending');
  expect(spending).toMatchObject({ spent, unitsDonated: 1, costPerUnit: spent, problems: [] });
  expect(spending.channels[0]).toMatchObject({
    messages: sent.length,
    byPurpose: { code: 0.4, alert: 0.2 },
  });
});

test('a number that was only typed gets an alert without a token, and never the contact', async () => {
  const town = world.town();
  const donor = await town.donor();
  await donor.call('updateChannels', { sms: true });
  expect((await donor.send('updateChannels', { whatsapp: true })).body).toMatchObject({
    fieldCodes: { whatsapp: 'whatsAppNeedsNumber' },
  });

  const { rid } = await town.request({ neededBy: world.clock.in(5 * HOUR) });
  await world.settle();
  await donor.call('accept', { rid });

  expect((await textsTo(donor)).map(linkIn)).toEqual([`${world.system.url}/ATD?r=${rid}`]);
  expect(await world.mailsTo(donor, '81234 56789')).toHaveLength(1);
});

test('where requests outrun the donors, an alert takes every channel at once', async () => {
  const town = world.town();
  const donor = await town.donor();
  await donor.call('updateChannels', { sms: true });
  await town.request({ bloodGroup: 'A+', bloodUnit: 4 });
  await town.request({ neededBy: world.clock.in(3 * DAY) });
  expect(await textsTo(donor, '/ATD?')).toHaveLength(1);
});

test('with time to spare a paid channel follows the free one, only if it is needed, until it proves the better', async () => {
  const [town, covered] = [world.town(), world.town()];
  const [reader, refuser] = await town.donors(2);
  const [giver, spared] = await covered.donors(2);
  const donors = [reader!, refuser!, giver!, spared!];
  for (const donor of donors) await donor.call('updateChannels', { sms: true });
  const texted = () => Promise.all(donors.map(async (it) => (await textsTo(it, '/ATD?')).length));
  const neededBy = world.clock.in(3 * DAY);

  const [first, other] = [await town.request({ neededBy }), await covered.request({ neededBy })];
  expect(await world.wasAlerted(reader!, first.rid)).toBe(true);
  await refuser!.call('decline', { rid: first.rid });
  await refuser!.call('endQuiet');
  await giver!.call('accept', { rid: other.rid, arriveBy: world.clock.in(DAY) });
  expect(await texted()).toEqual([0, 0, 0, 0]);
  await world.pass(3 * HOUR + MINUTE);
  expect(await texted()).toEqual([1, 0, 0, 0]);

  await reader!.call('decline', { rid: first.rid });
  await reader!.call('endQuiet');
  await world.settle();
  await town.request({ neededBy });
  expect(await texted()).toEqual([2, 0, 0, 0]);
});

describe('WhatsApp', () => {
  test('a template goes out in the member’s language, or in English if Meta lacks that one', async () => {
    const catcher = world.catcher as any;
    const approved = catcher.templates;
    catcher.templates = approved.filter(({ language }: any) => language !== 'bn');
    try {
      const [south, east] = [world.town(), world.town()];
      const [tamil, bengali] = [
        await donorIn(south, ON_WHATSAPP),
        await donorIn(east, ON_WHATSAPP),
      ];
      await tamil.call('setLanguage', { language: 'ta' });
      await bengali.call('setLanguage', { language: 'bn' });
      await south.request();
      await east.request();

      expect((await lastTo(bengali)).text).toContain('a patient near you needs');
      const alert = await lastTo(tamil);
      expect(alert.text).toContain('நோயாளிக்கு');
      await world.texts.tap(alert, 0);
      expect((await lastTo(tamil)).text).toMatch(/மலேரியா[^]*Malaria/);
    } finally {
      catcher.templates = approved;
    }
  });

  test('a pledge is made by its buttons alone, and withdrawn by them', async () => {
    const town = world.town();
    const donor = await donorIn(town, ON_WHATSAPP);
    const { rid, requester } = await town.request({ patientName: 'Kamala Rao' });

    const alert = await lastTo(donor);
    expect(alert.buttons.map(({ title }) => title)).toEqual([
      'Yes, I can donate',
      'No, not this time',
    ]);
    await world.texts.tap(alert, 0);
    const health = await lastTo(donor);
    expect(health.text).toContain('Does any of these apply to you?');
    await world.texts.tap(health, 0);
    const arrival = await lastTo(donor);
    expect(await pledgeOf(donor)).toBeNull();
    expect(await textsTo(donor, 'Kamala')).toEqual([]);
    expect(arrival.buttons.map(({ title }) => title)).toEqual([
      'Within 3 hours',
      'This evening, by 7',
      'Tomorrow by 10 am',
    ]);
    await world.texts.tap(arrival, 1);

    expect((await textsTo(donor, 'Directions')).map(({ text }) => text)).toEqual([
      expect.stringMatching(
        /Kamala Rao\nPhone: \+91 81234 56789\n.*\nDirections: https:\S+Test%20Hospital/,
      ),
    ]);
    const [pledge] = (await requester.call('getRequest', { rid })).pledges;
    expect(elapsed(startOf(world.clock.today()), new Date(pledge!.arriveBy))).toBe(19 * HOUR);

    await world.texts.tap(alert, 1);
    expect(await textsTo(donor, 'We will not ask you about this request again')).toHaveLength(1);
    expect(await pledgeOf(donor)).toBeNull();
  });

  test('a doubt about health, a deferral or an ended request makes no pledge, and the donor is told', async () => {
    const town = world.town();
    const donor = await donorIn(town, ON_WHATSAPP);
    const { rid, requester } = await town.request();
    const alert = await lastTo(donor);
    await world.texts.tap(alert, 0);
    const health = await lastTo(donor);

    await world.texts.tap(health, 1);
    expect((await lastTo(donor)).text).toMatch(/^You have not pledged.*\/ATD/s);

    await world.texts.tap(health, 0);
    const arrival = await lastTo(donor);
    await donor.call('addDeferral', {
      until: addDays(world.clock.today(), 9),
      gifts: ['wholeBlood'],
    });
    await world.texts.tap(arrival, 0);
    expect((await lastTo(donor)).text).toContain('This page says what is in the way');

    await requester.call('cancelRequest', { rid });
    await world.texts.tap(alert, 0);
    expect(await lastTo(donor)).toMatchObject({
      text: expect.stringContaining('has ended'),
      buttons: [],
    });
    expect((await requester.call('getRequest', { rid })).pledges).toEqual([]);
  });

  test('a forged, repeated, late or unknown webhook changes nothing', async () => {
    const town = world.town();
    const [donor, stranger] = [await donorIn(town, ON_WHATSAPP), await byPhone(town)];
    await town.request();
    const alert = await lastTo(donor);
    await world.texts.tap(alert, 0);
    await world.texts.tap(await lastTo(donor), 0);
    const arrive = inbound(donor, {
      ...tapOn(await lastTo(donor), 0),
      from: undefined,
      from_user_id: 'IN.1',
    });
    expect([
      await webhook(arrive, signatureOf(arrive, 'another')),
      await webhook(arrive, ''),
    ]).toEqual([403, 403]);
    expect(await pledgeOf(donor)).toBeNull();
    expect(await Promise.all([webhook(arrive), webhook(arrive)])).toEqual([200, 200]);
    expect(await textsTo(donor, 'Directions')).toHaveLength(1);

    const before = world.catcher.texts.length;
    const harmless = [
      arrive,
      inbound(donor, tapOn(alert, 1), MINUTE),
      inbound(donor, tapOn(alert, 0), 30 * HOUR),
      inbound(stranger, tapOn(alert, 1)),
      inbound(donor, { button: { payload: 'no.unknown' } }),
      inbound(donor, { button: { payload: { $ne: null } } }),
      webhookBody({ statuses: [{ id: 'unknown', status: 'failed', errors: [{ code: 131050 }] }] }),
      webhookBody({ messages: [null, 7, {}], statuses: 'none' }),
      '{"entry":{}}',
      'null',
    ];
    for (const body of harmless) expect([body, await webhook(body)]).toEqual([body, 200]);
    expect([await webhook('{'), await webhook('')]).toEqual([400, 400]);
    await world.settle();
    expect(world.catcher.texts).toHaveLength(before);
    expect(await pledgeOf(donor)).not.toBeNull();

    await world.texts.tap(alert, 1);
    await webhook(arrive);
    expect(await pledgeOf(donor)).toBeNull();
  });

  test("the handshake echoes Meta's challenge only for the right token", async () => {
    const shake = (token?: string) =>
      fetch(
        `${world.system.url}/v4/whatsapp/webhook?hub.mode=subscribe&hub.challenge=1158&hub.verify_token=${token}`,
      );
    expect(await (await shake(world.catcher.settings.whatsapp.WHATSAPP_VERIFY_TOKEN)).text()).toBe(
      '1158',
    );
    expect((await shake('wrong')).status).toBe(403);
  });

  test('STOP ends it at once, an old STOP does not end a new opt-in, and other words get the link', async () => {
    const town = world.town();
    const donor = await donorIn(town, ON_WHATSAPP);
    await world.texts.type(donor.person.phone, 'Can I donate tomorrow?');
    expect(linkIn(await lastTo(donor))).toBe(world.system.url);

    const stop = inbound(donor, { text: { body: ' Stop. ' } });
    await webhook(stop);
    await town.request();
    expect(await channelsOf(donor, 'Test Hospital')).toEqual(['sms']);

    await donor.call('updateChannels', { whatsapp: true });
    await webhook(stop);
    await webhook(inbound(donor, { text: { body: 'STOP' } }, HOUR));
    expect(await donor.call('getChannels')).toMatchObject({ whatsapp: true });
    expect(await textsTo(donor, 'no more WhatsApp')).toHaveLength(1);
  });

  test('erasure takes the opt-in and the chat, so that an old button does nothing', async () => {
    const town = world.town();
    const donor = await donorIn(town, ON_WHATSAPP);
    const { phone } = donor.person;
    await town.request();
    const alert = await lastTo(donor);
    await world.texts.tap(alert, 0);
    await world.pass(HOUR);
    await donor.call('requestSignInCode', { phone });
    await donor.call('eraseMe', { code: await world.texts.code(phone, 2) });
    const before = (await textsTo(donor)).length;

    await world.texts.tap(alert, 0);

    expect(await textsTo(donor)).toHaveLength(before);
    const mark = world.system.apps.notify.nest.get(Signer).fingerprint(phone);
    for (const collection of await world.database('notify').collections()) {
      const stored = JSON.stringify(await collection.find().toArray());
      const traces = [donor.uid, phone, mark].filter((trace) => stored.includes(trace));
      expect([collection.collectionName, ...traces]).toEqual([collection.collectionName]);
    }
  });

  test('what it refuses, reports as failed or never delivers goes by SMS', async () => {
    const town = world.town();
    const families = [
      await byPhone(town),
      await byPhone(town),
      await byPhone(town),
      await byPhone(town),
    ];
    for (const family of families) await family.call('updateChannels', ON_WHATSAPP);
    const [reached, , , refused] = families as [Member, Member, Member, Member];
    world.catcher.reports
      .set(`whatsapp ${families[1]!.person.phone}`, 131026)
      .set(`whatsapp ${families[2]!.person.phone}`, null);
    const heard = () => Promise.all(families.map((it) => channelsOf(it, 'We have your request')));

    for (const [index, family] of families.entries()) {
      if (family === refused)
        world.catcher.refusals.set('whatsapp', { status: 401, body: { error: { code: 190 } } });
      await family.requestBlood({ patientName: `Patient ${'ABCD'[index]}` });
      await world.settle();
    }
    expect(await heard()).toEqual([['whatsapp'], ['whatsapp', 'sms'], ['whatsapp'], ['sms']]);
    await world.pass(11 * MINUTE);
    expect(await heard()).toEqual([
      ['whatsapp'],
      ['whatsapp', 'sms'],
      ['whatsapp', 'sms'],
      ['sms'],
    ]);
    expect(await reached.call('getChannels')).toMatchObject({ whatsapp: true });
    expect(await world.mailsTo(admin, 'WhatsApp messages are not going out')).toHaveLength(1);
  });
});

describe('SMS', () => {
  test('an alert that the report calls undelivered stops counting, and only the provider can report', async () => {
    const town = world.town();
    const [reached, missed] = [await donorIn(town), await donorIn(town)];
    world.catcher.reports
      .set(`sms ${missed.person.phone}`, 9)
      .set(`sms ${reached.person.phone}`, null);
    await town.request();

    const report = JSON.stringify({ requestId: (await lastTo(reached)).id, status: 2 });
    const headers = { 'content-type': 'application/json', 'x-report-secret': 'a guess' };
    const forged = await fetch(`${world.system.url}/v4/sms/reports`, {
      method: 'POST',
      headers,
      body: report,
    });

    expect(forged.status).toBe(403);
    expect([await alertsCounted(reached), await alertsCounted(missed)]).toEqual([1, 0]);
  });

  test.each([
    ['runs out of credit', { status: 402 }, 'account'],
    ['hangs up', 'hangUp', 'unreachable'],
    ['refuses without a reason', { status: 400 }, 'refused'],
  ] as const)(
    'a provider that %s loses no notice, and the operator is told once',
    async (_, refusal, problem) => {
      const family = await byPhone(world.town());
      const mails = async () =>
        (await world.mailsTo(admin, 'SMS messages are not going out')).length;
      const before = await mails();
      world.catcher.refusals.set('sms', refusal);
      await family.requestBlood();
      await world.pass(5 * MINUTE);
      expect(await textsTo(family, 'We have your request')).toEqual([]);

      world.catcher.refusals.clear();
      await world.pass(20 * MINUTE);

      expect(await textsTo(family, 'We have your request')).toHaveLength(1);
      expect(await mails()).toBe(before + 1);
      expect((await admin.call('getSpending')).problems[0]).toMatchObject({
        channel: 'sms',
        problem,
      });
    },
  );

  test('codes cannot be pumped past their share of the budget, and alerts leave room for awaited news', async () => {
    // What the earlier tests' requests still have to say is said on other days.
    await world.pass(5 * DAY);
    await world.pass(DAY);
    const town = world.town();
    const donors = await town.donors(7);
    for (const donor of donors) await donor.call('updateChannels', { sms: true });
    // Ten messages: two codes at most, and no alert after the eighth message.
    await world.restart({ SMS_DAILY_BUDGET: '2' });
    const family = await byPhone(town);
    const since = world.catcher.texts.length - 1;
    const count = (text: string) =>
      world.catcher.texts.slice(since).filter((it) => it.text.includes(text)).length;

    await Promise.all(
      Array.from({ length: 12 }, () =>
        world.visitor.send('requestSignInCode', { phone: somePerson().phone }),
      ),
    );
    await world.settle();
    expect(count('is your code')).toBe(2);
    expect(await world.visitor.call('getSignInOptions')).toEqual({ sms: false });

    // Alerts that can wait stop at half of the budget, and the urgent ones have the rest.
    await town.request({ neededBy: world.clock.in(3 * DAY) });
    await world.pass(4 * HOUR);
    expect(count('/ATD?')).toBe(3);
    const { rid } = await town.request({ bloodUnit: 5, neededBy: world.clock.in(5 * HOUR) });
    expect(await world.wasAlerted(donors[0]!, rid)).toBe(true);
    expect(count('/ATD?')).toBe(6);

    await family.requestBlood({ patientName: 'Another Patient', bloodGroup: 'O-' });
    expect(await textsTo(family, 'We have your request')).toHaveLength(1);
    const { channels, problems } = await admin.call('getSpending');
    expect(channels[0]!.spentToday).toBeLessThanOrEqual(2);
    expect(problems[0]).toMatchObject({ channel: 'sms', problem: 'budget' });
  });
});
