import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { type ReceivedSearch, UhiStandIn } from '@veersetu/cli/demo/uhi-stand-in';
import { HOUR, MINUTE, SECOND } from '@veersetu/domain/time/durations';
import { addStaff, approvedPartner } from '@veersetu/testing/applications';
import { importTestCentres } from '@veersetu/testing/centres';
import { Client } from '@veersetu/testing/client';
import type { Member } from '@veersetu/testing/members';
import { request as requestWith } from 'undici';
import { World } from './support/world.js';

const world = new World();
let uhi: UhiStandIn;
let admin: Member;

beforeAll(async () => {
  uhi = await UhiStandIn.start(
    () => [],
    () => world.clock.now(),
  );
  await world.open(uhi.settings);
  await importTestCentres(world.serviceClient);
  admin = await world.administrator();
}, 120_000);
afterAll(() => world.close().then(() => uhi[Symbol.asyncDispose]()), 120_000);
beforeEach(async () => {
  await world.settle();
  uhi.reply = 'ACK';
  uhi.searches.length = 0;
});

const O_WHOLE = { bloodGroup: 'O+', bloodType: 'WHOLE BLOOD' };
const stock = (given: object) =>
  world.visitor.call('findStock', { pinCode: '560001', ...O_WHOLE, ...given });
const names = async (given: object) => (await stock(given)).items.map(({ name }) => name);

/** A provider of a catalogue, with O+ whole blood unless it is told otherwise. */
const provider = (
  name: string,
  { type = 'Available', count = 2, group = '15', category = '11', gps = '12.97,77.6' } = {},
) => ({
  id: '0',
  descriptor: { name },
  location: { gps, address: 'Test Road' },
  contact: { phone: '000 0000 0009' },
  categories: [{ id: '0', descriptor: { name: 'Any name', code: category } }],
  fulfillments: [
    { id: '0', type: 'Available' },
    { id: '1', type },
  ],
  items: [
    {
      descriptor: { name: 'O+Ve', code: group },
      quantity: { count },
      category_id: '0',
      fulfillment_id: '1',
    },
  ],
});
const callback = (search: ReceivedSearch, providers: unknown[]) =>
  uhi.callback(search, { descriptor: { name: 'e-RaktKosh' }, providers });
async function deliver(request: Request) {
  const reply = await fetch(request);
  return [reply.status, ((await reply.json()) as any).message.ack.status];
}
const answer = async (search: ReceivedSearch, providers: unknown[]) =>
  expect(await deliver(callback(search, providers))).toEqual([200, 'ACK']);

/** Looks up in a town of the test's own, and answers the searches that this set off. */
async function searched(given: object = {}) {
  const wanted = { pinCode: world.town().pincode, ...given };
  const before = uhi.searches.length;
  expect(await stock(wanted)).toEqual({ items: [], total: 0, network: 'searching' });
  await world.settle();
  return { wanted, searches: uhi.searches.slice(before), search: uhi.searches[before]! };
}

describe('the national network', () => {
  test('is sent one signed search however many look, and another once that has grown old', async () => {
    const wanted = { pinCode: '411001', bloodGroup: 'AB-', bloodType: 'SDP' };
    await Promise.all([1, 2, 3].map(() => stock(wanted)));
    await world.settle();
    expect(uhi.searches).toMatchObject([
      {
        context: {
          ...{ domain: 'nic2008:86906', action: 'search', core_version: '0.7.1' },
          ...{ consumer_id: 'local.eua', consumer_uri: `${world.system.url}/v4/uhi` },
        },
        message: {
          intent: {
            item: { descriptor: { code: '18', name: 'AB-Ve' } },
            category: { descriptor: { code: '14' } },
            fulfillment: { type: 'BloodStock' },
            location: {
              gps: expect.stringMatching(/^18\.\d+,73\.\d+$/),
              radius: { value: '50', unit: 'km' },
            },
          },
        },
      },
    ]);

    await answer(uhi.searches[0]!, [provider('Kept', { group: '18', category: '14' })]);
    await world.pass(8 * MINUTE);
    expect(await stock(wanted)).toMatchObject({ total: 1, network: 'answered' });
    await world.pass(2 * MINUTE);
    expect(uhi.searches).toHaveLength(1);
    expect(await stock(wanted)).toMatchObject({ total: 1, network: 'searching' });
    await world.pass(5 * MINUTE);
    expect(uhi.searches).toHaveLength(2);
    expect(await names(wanted)).toEqual([]);
  });

  test('has its several answers joined, a repeated one counted once, and a later one believed', async () => {
    const { wanted, search } = await searched();
    await answer(search, [provider('First')]);
    await answer(search, [provider('First')]);
    await answer(search, [provider('Second', { count: 7 })]);
    expect((await stock(wanted)).items).toMatchObject([
      { name: 'First', units: 2, phone: '000 0000 0009', source: 'uhi', sourceName: 'e-RaktKosh' },
      { name: 'Second', units: 7 },
    ]);
    await answer(search, [provider('First', { type: 'NotAvailable' })]);
    expect(await names(wanted)).toEqual(['Second']);
  });

  test('shows only what is marked available, by its codes and whatever its count', async () => {
    const { wanted, search } = await searched();
    await answer(search, [
      provider('Joined spelling', { type: 'NotAvailable', count: 16 }),
      provider('Spaced spelling', { type: 'Not Available', count: 16 }),
      provider('Another group under our name', { group: '16' }),
      provider('Bombay', { group: '22' }),
      provider('Another component', { category: '12' }),
      { ...provider('No such fulfillment'), fulfillments: [] },
      { descriptor: null },
      provider('Uncounted', { count: 0, gps: 'unknown' }),
    ]);
    expect((await stock(wanted)).items).toMatchObject([
      { name: 'Uncounted', units: null, km: null },
    ]);
  });

  test('is asked for every preparation of red cells, and for Bombay blood by its own code', async () => {
    const { wanted, searches } = await searched({ bloodGroup: 'Oh+', bloodType: 'PRBC' });
    const codes = searches.map(
      ({ message: { intent } }) =>
        `${intent.item.descriptor.code} ${intent.category.descriptor.code}`,
    );
    expect(codes.sort()).toEqual(['22 12', '22 28', '22 29', '22 30']);
    await answer(searches[0]!, [
      provider('Rare', { group: '22', category: '12' }),
      provider('Ordinary O', { category: '12' }),
    ]);
    await answer(searches[1]!, [provider('Rare', { group: '22', category: '28', count: 1 })]);
    expect((await stock(wanted)).items).toMatchObject([{ name: 'Rare', units: 3 }]);
  });

  test('may answer with 500 centres, which come the nearest first', async () => {
    const { wanted, search } = await searched();
    const [lat, lon] = search.message.intent.location.gps.split(',').map(Number);
    const centres = Array.from({ length: 500 }, (_, n) => {
      const centre = provider(`Centre ${n}`, { gps: `${lat! + (n + 1) / 900},${lon}` });
      const others = ['11', '12', '13', '14', '16', '17', '18'].map(
        (group) => provider('', { group }).items[0],
      );
      return { ...centre, items: [...others, ...centre.items] };
    });
    await answer(search, centres.reverse());
    const { items, total } = await stock({ ...wanted, limit: 3 });
    expect([total, ...items.map(({ name }) => name)]).toEqual([
      500,
      'Centre 0',
      'Centre 1',
      'Centre 2',
    ]);
  });

  test('is not believed when a callback is unsigned, altered, signed by another, expired or for no search', async () => {
    const { wanted, search } = await searched();
    const forged = [provider('Forged')];
    const genuine = callback(search, forged);
    const [body, { url, headers }] = [await genuine.clone().text(), genuine];
    await using stranger = await UhiStandIn.start(
      () => [],
      () => world.clock.now(),
    );
    const unknown = { ...search, context: { ...search.context, transaction_id: 'unknown' } };

    expect(await deliver(new Request(url, { method: 'POST', body }))).toEqual([401, 'NACK']);
    expect(
      await deliver(
        new Request(url, { method: 'POST', headers, body: body.replace('Forged', 'Altered') }),
      ),
    ).toEqual([401, 'NACK']);
    expect(await deliver(stranger.callback(search, { providers: forged }))).toEqual([401, 'NACK']);
    expect(await deliver(callback(unknown, forged))).toEqual([404, 'NACK']);
    expect(await deliver(uhi.callback(search, []))).toEqual([400, 'NACK']);
    await world.pass(11 * SECOND);
    expect(await deliver(genuine)).toEqual([401, 'NACK']);
    expect(await names(wanted)).toEqual([]);
    await world.pass(15 * MINUTE);
    expect(await deliver(callback(search, forged))).toEqual([404, 'NACK']);
    expect(await names(wanted)).toEqual([]);
  });

  test('may put its signature in Proxy-Authorization', async () => {
    const { wanted, search } = await searched();
    const request = callback(search, [provider('By proxy')]);
    const headers = { 'proxy-authorization': request.headers.get('x-gateway-authorization')! };
    const reply = await requestWith(request.url, {
      method: 'POST',
      headers,
      body: await request.text(),
    });
    expect(await reply.body.json()).toEqual({ message: { ack: { status: 'ACK' } } });
    expect(await names(wanted)).toEqual(['By proxy']);
  });

  test.each(['NACK', 'hangUp', 'ACK'] as const)(
    'that answers %s and no more is called silent, is asked again in a minute, and holds up no request',
    async (reply) => {
      uhi.reply = reply;
      const town = world.town();
      const [donor, wanted] = [await town.donor(), { pinCode: town.pincode }];
      await stock(wanted);
      const { rid } = await town.request();
      expect(await world.wasAlerted(donor, rid)).toBe(true);
      if (reply === 'ACK') await world.pass(15 * SECOND);
      expect(await stock(wanted)).toEqual({ items: [], total: 0, network: 'silent' });
      await world.pass(1 * MINUTE);
      expect(uhi.searches).toHaveLength(1);
      await stock(wanted);
      await world.settle();
      expect(uhi.searches).toHaveLength(2);
    },
  );
});

describe("a centre's own signal", () => {
  const VICTORIA = 'Test Victoria Blood Centre';
  const centreId = async (name: string) =>
    (await world.visitor.call('listCentres', { pinCode: '560001' })).items.find(
      (it) => it.name === name,
    )!.id;

  async function linkedPartner() {
    const owner = await world.members.newcomer();
    const { partnerId } = await approvedPartner(owner, admin);
    const link = async (name: string) =>
      admin.call('linkPartner', { partnerId, centreId: await centreId(name) });
    await link(VICTORIA);
    await world.settle();
    const say = (items: object[], by: Client = owner) =>
      by.call('setStockSignal', { partnerId, items });
    return { owner, partnerId, link, say };
  }

  test('is shown nearby for that blood alone, until it is replaced or a day has passed', async () => {
    const { owner, partnerId, say } = await linkedPartner();
    const officer = await world.members.newcomer();
    await addStaff(owner, partnerId, officer);
    const [low, none, bombay] = [
      { bloodGroup: 'A+', bloodType: 'PRBC' },
      { bloodGroup: 'A-', bloodType: 'PRBC' },
      { bloodGroup: 'Oh+', bloodType: 'PRBC' },
    ];
    await say(
      [
        { ...low, level: 'low' },
        { ...none, level: 'none' },
        { ...bombay, level: 'available' },
      ],
      officer,
    );

    expect((await stock(low)).items).toMatchObject([
      {
        name: VICTORIA,
        phone: '000 0000 0001',
        level: 'low',
        source: 'centre',
        km: expect.any(Number),
      },
    ]);
    expect(await names(bombay)).toEqual([VICTORIA]);
    for (const other of [
      none,
      { ...low, bloodType: 'SDP' },
      { ...low, bloodGroup: 'O+' },
      { ...low, pinCode: '411001' },
    ])
      expect(await names(other)).toEqual([]);

    await say([{ ...low, level: 'available' }]);
    expect(await names(bombay)).toEqual([]);
    await world.pass(23 * HOUR);
    expect(await names(low)).toEqual([VICTORIA]);
    await world.pass(1 * HOUR);
    expect(await names(low)).toEqual([]);
    expect(await owner.call('getStockSignal', { partnerId })).toMatchObject({
      lapsed: true,
      items: [{ bloodGroup: 'A+' }],
    });
  });

  test("stands in place of the network's word on the same centre", async () => {
    const { say } = await linkedPartner();
    const { wanted, search } = await searched({ pinCode: '560001' });
    await answer(search, [provider('Test Victoria Hospital Blood Bank'), provider('Another')]);
    await say([{ ...O_WHOLE, level: 'low' }]);
    expect((await names(wanted)).sort()).toEqual(['Another', VICTORIA]);
    await say([{ ...O_WHOLE, level: 'none' }]);
    expect(await names(wanted)).toEqual(['Another']);
  });

  test('ends with a suspension or a link to another centre, and a test key changes nothing', async () => {
    const { owner, partnerId, link, say } = await linkedPartner();
    const wanted = { bloodGroup: 'B+', bloodType: 'FFP' };
    const keyOf = async (test: boolean) =>
      new Client(
        world.system.url,
        (await owner.call('createApiKey', { partnerId, label: 'Stores', test })).key,
      );
    await say([{ ...wanted, level: 'available' }], await keyOf(true));
    expect(await names(wanted)).toEqual([]);
    await say([{ ...wanted, level: 'available' }], await keyOf(false));
    await say([], await keyOf(true));
    expect(await names(wanted)).toEqual([VICTORIA]);

    await link('Test Garden Blood Centre');
    expect(await names(wanted)).toEqual([]);
    await say([{ ...wanted, level: 'available' }]);
    expect(await names(wanted)).toEqual(['Test Garden Blood Centre']);
    await admin.call('suspendPartner', { partnerId });
    expect(await names(wanted)).toEqual([]);
  });

  test('that is wrong is refused whole, with the cause', async () => {
    const { owner, partnerId, say } = await linkedPartner();
    const item = { bloodGroup: 'AB+', bloodType: 'SDP', level: 'available' };
    await say([item]);
    const causeOf = async (items: unknown) =>
      ((await owner.send('setStockSignal', { partnerId, items } as never)).body as any).fieldCodes;
    expect(await causeOf([item, { ...item, level: 'none' }])).toEqual({ items: 'twice' });
    expect(await causeOf([{ ...item, level: 'plenty' }])).toEqual({ items: 'choice' });
    expect(await causeOf([{ ...item, bombay: true }])).toEqual({ items: 'bombayIsO' });
    expect(await causeOf(undefined)).toEqual({ items: 'required' });
    expect(await names(item)).toEqual([VICTORIA]);

    await admin.call('linkPartner', { partnerId, centreId: null });
    expect((await owner.send('setStockSignal', { partnerId, items: [item] })).body.code).toBe(
      'NOT_A_CENTRE',
    );
  });
});
