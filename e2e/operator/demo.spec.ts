import { readFile } from 'node:fs/promises';
import { afterEach, expect, it, jest } from '@jest/globals';
import { HOUR } from '@veersetu/domain/time/durations';
import { Client } from '@veersetu/testing/client';
import { Members, requestForm } from '@veersetu/testing/members';
import { until } from '@veersetu/testing/until';
import { Operator, STARTS_WITHIN } from './operator.js';

// Generating the demo is several starts' work, and the chaos run may be sharing the machine.
jest.setTimeout(3 * STARTS_WITHIN);

let operator: Operator;
afterEach(() => operator.leave());

it('takes a newcomer to a certificate by the steps that the demo prints', async () => {
  operator = await Operator.create();
  const demo = await operator.start(['--demo']);
  const printed = (pattern: RegExp) => pattern.exec(demo.output)!.slice(1) as string[];
  const [userPass] = printed(/Password +(\S+)/);
  const signIn = async (userName: string) => {
    const reply = await new Client(operator.url).call('login', { userName, userPass });
    return new Client(operator.url, 'cookie' in reply ? reply.cookie : undefined);
  };
  const [, donor, admin] = await Promise.all(printed(/Usernames +(\w+), (\w+), (\w+)/).map(signIn));
  const [bloodGroup, hospitalName, cityName, pinCode] = printed(
    /ask for (\S+) whole blood at (.+), (\w+) (\d{6})/,
  );
  const form = { name: 'form.png', bytes: await readFile(printed(/upload (.+)/)[0]!) };

  const [familyPhone] = printed(/mobile number (\d+)/);
  const requester = await new Members(operator.url, demo.mail, undefined, demo.texts).byPhone({
    phone: familyPhone,
  });
  const neededBy = new Date(Date.now() + 3 * HOUR).toISOString();
  const need = requestForm({ bloodGroup, hospitalName, cityName, pinCode, neededBy });
  const { rid } = (await requester.call('requestBlood', need, form)) as { rid: string };

  const [donorPhone] = printed(/donor's phone: \S+=(\d+)/);
  for (const question of ['a patient near you', 'your health', 'When can you reach']) {
    await demo.texts.tap(await demo.texts.waitFor(donorPhone!, question), 0);
  }
  expect((await donor!.call('getDonorStatus')).pledge).toMatchObject({ rid });
  const request = await requester.call('getRequest', { rid });
  expect(request.pledges).toMatchObject([{ name: 'Demo Donor' }]);
  expect(request.alerted).toBeGreaterThan(1);
  const { items: stock } = await until('stock from the stand-in', async () => {
    const found = await requester.call('findStock', {
      pinCode,
      bloodGroup,
      bloodType: 'whole blood',
    });
    return found.items.some(({ source }) => source === 'uhi') && found;
  });
  for (const { name } of stock) expect(name).toContain('(generated)');
  await requester.call('confirmDonation', { rid, id: request.pledges[0]!.id });
  await demo.texts.waitFor(donorPhone!, 'certificate');
  expect(await admin!.call('getMyAccount')).toMatchObject({ role: 'ADMIN' });
  const centres = await requester.call('listCentres', { pinCode });
  expect(centres.source).toBe('generated');
  expect(centres.items[0]).toMatchObject({
    name: expect.stringContaining('(generated)'),
    phone: null,
  });
  const volunteer = await signIn(printed(/helpline's night: sign in as \w+ or (\w+)/)[0]!);
  const { partnerId } = (await volunteer.call('listMyPartners')).items[0]!;
  expect((await volunteer.call('listCases', { partnerId })).total).toBeGreaterThanOrEqual(12);
  expect((await volunteer.call('getReport', { partnerId })).unitsGiven).toBeGreaterThan(50);

  const officer = await signIn(printed(/counter: sign in as (\w+)/)[0]!);
  const centre = (await officer.call('listMyPartners')).items[0]!;
  const { items: atCounter } = await officer.call('getCounter', { ...centre, q: 'generated' });
  expect(atCounter.map(({ comesFor }) => comesFor)).toEqual(
    expect.arrayContaining(['patient', 'appeal']),
  );
  const nearCentre = {
    pinCode: printed(/centres\?pincode=(\d+)/)[0],
    bloodGroup,
    bloodType: 'PRBC',
  };
  await until("the centre's own stock beside the network's", async () => {
    const { items } = await officer.call('findStock', nearCentre);
    return new Set(items.map(({ source }) => source)).size === 2;
  });
  expect(demo.output).toContain(`Data   ${operator.dataDir}/demo`);
});
