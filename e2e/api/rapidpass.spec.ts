import { expect, test } from '@jest/globals';
import { DAY, HOUR } from '@veersetu/domain/time/durations';
import { jpegFile, textFile, type TestFile } from '@veersetu/testing/files';
import { beyond } from '@veersetu/testing/towns';
import { useWorld } from './support/world.js';

const world = useWorld();

const apply = async (town: { pincode: string; city: string }, given: object, file?: TestFile) =>
  world.visitor.send(
    'applyForRapidPass',
    {
      veerName: 'Test Donor',
      veerEmail: 'stranger@example.org',
      bloodGroup: 'B+',
      pinCode: town.pincode,
      cityName: town.city,
      hospitalName: 'Test Hospital',
      ...given,
    },
    file ?? (await jpegFile()),
  );

test('checks the file, then the request, then the member', async () => {
  const town = world.town();
  const message = async (given = {}, file?: TestFile) =>
    (await apply(town, given, file)).body.message;
  expect(await message({}, textFile('not a picture', 'report.png'))).toBe('Invaild File Format');
  expect(await message()).toBe('NO RES');

  await town.request();
  expect(await message({ bloodGroup: 'A+' })).toBe('NO RES');
  expect(await message()).toBe('Veer data not found.');
  // A hospital of the same name in another city is another hospital.
  expect((await apply(world.town(), {})).body.message).toBe('NO RES');
});

test('mails the link of the closest request, then the most urgent, and reserves nothing', async () => {
  const town = world.town();
  const member = await world.members.newcomer();
  const there = { hospitalName: "St. Mary's Hospital", pinCode: beyond(town, 5).pincode };
  await town.request({ neededBy: world.clock.in(HOUR) });
  await town.request({ ...there, neededBy: world.clock.in(2 * DAY) });
  const { requester, rid } = await town.request({ ...there, neededBy: world.clock.in(DAY) });

  const { body } = await apply(town, {
    veerEmail: member.email.toUpperCase(),
    hospitalName: 'st marys hospital',
  });
  expect(body).toEqual({ message: 'APPLIED', code: 'APPLIED' });
  const mail = await world.mail.waitFor(member.email, 'RapidPass');
  expect(mail.tokenAfter('/ATD/')).toMatch(new RegExp(`^${rid}\\?t=\\w{17}$`));
  expect(mail.text).not.toMatch(/Test Patient|81234/);
  expect((await requester.call('getRequest', { rid })).pledges).toEqual([]);
});

test('the certificate waits for the member to say that it is theirs, and nobody else sees it', async () => {
  const town = world.town();
  const [{ requester }, member] = [await town.request(), await world.members.donor()];
  const report = await jpegFile();
  await apply(town, { veerEmail: member.email, bloodGroup: 'B-' }, report);

  const [pass] = (await member.call('listMyRapidPasses')).items;
  const id = pass!.id;
  expect(pass).toMatchObject({ bloodGroup: 'B-', claimed: false });
  expect(await member.call('getProfile')).toMatchObject({ details: { BloodGroup: 'B+' } });
  expect((await member.send('getMyRapidPassReport', { id })).bytes.equals(report.bytes)).toBe(true);
  for (const call of ['getMyRapidPassReport', 'claimRapidPass', 'discardRapidPass'] as const) {
    expect((await requester.send(call, { id })).status).toBe(404);
  }

  expect((await member.call('claimRapidPass', { id })).claimed).toBe(true);
  await member.call('discardRapidPass', { id });
  expect((await member.call('listMyRapidPasses')).total).toBe(0);
});

test("one member's inbox takes at most five a day, even if they are sent together", async () => {
  const town = world.town();
  const [, { email: veerEmail }] = [await town.request(), await world.members.newcomer()];
  const replies = await Promise.all(Array.from({ length: 7 }, () => apply(town, { veerEmail })));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 429, 429]);
});
