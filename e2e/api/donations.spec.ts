import { describe, expect, test } from '@jest/globals';
import { addDays, startOf } from '@veersetu/domain/time/days';
import { DAY, elapsed, HOUR } from '@veersetu/domain/time/durations';
import type { Member } from '@veersetu/testing/members';
import { until } from '@veersetu/testing/until';
import { useWorld } from './support/world.js';

const world = useWorld();

async function pledged(form = {}, person = {}) {
  const town = world.town();
  const donor = await town.donor(person);
  const { requester, rid } = await town.request(form);
  await donor.call('accept', { rid });
  const id = (await requester.call('getRequest', { rid })).pledges[0]!.id;
  const confirm = (more = {}) => requester.send('confirmDonation', { rid, id, ...more });
  return { town, donor, requester, rid, id, confirm };
}
const nextWholeBlood = async (donor: Member) =>
  (await donor.call('getDonorStatus')).eligibility!.wholeBlood;
const goToNoonOn = (day: string) =>
  world.pass(elapsed(world.clock.now(), startOf(day)) + 12 * HOUR);

describe('confirming', () => {
  test('twice, even at once, gives one donation and one certificate', async () => {
    const { donor, confirm } = await pledged();
    const replies = [...(await Promise.all([confirm(), confirm()])), await confirm()];
    const { vid } = replies[0]!.body;

    expect(replies.map(({ body }) => body)).toEqual([{ vid }, { vid }, { vid }]);
    expect(await donor.call('listMyDonations')).toMatchObject({
      total: 1,
      items: [{ vid, gift: 'wholeBlood' }],
    });
    await world.mail.waitFor(donor.email, `/DCC/${vid}`);
    const mails = await world.mailsTo(donor, '/DCC/');
    expect(
      mails.map(({ attachments }) => attachments[0]?.content.subarray(0, 5).toString()),
    ).toEqual(['%PDF-']);
    expect(await world.visitor.call('verifyDonor', { vid })).toMatchObject({
      details: { UserDN: 1 },
    });
  });

  test('the last unit fulfils the request, thanks the donor and stands the standby down', async () => {
    const { town, donor, requester, rid, confirm } = await pledged();
    const standby = await town.donor();
    await standby.call('accept', { rid });
    await confirm();

    expect(await requester.call('getRequest', { rid })).toMatchObject({
      status: 'fulfilled',
      unitsGiven: 1,
    });
    expect(await world.mailsTo(donor, 'one of them was yours')).toHaveLength(1);
    expect(await world.mailsTo(standby, 'you need not travel')).toHaveLength(1);
    expect(await world.mailsTo(requester, 'Your request is complete')).toHaveLength(1);
  });

  test('is not for the donor, even one who is an administrator', async () => {
    const { town, donor, rid, id } = await pledged({ bloodUnit: 2 });
    const administrator = await (await world.administrator(town)).completeProfile();
    await administrator.call('correctBloodGroup', { bloodGroup: 'B+' });
    await administrator.call('accept', { rid });
    const own = (await administrator.call('getRequest', { rid })).pledges[1]!.id;

    expect((await donor.send('confirmDonation', { rid, id })).status).toBe(403);
    expect((await administrator.send('confirmDonation', { rid, id: own })).body.code).toBe(
      'OWN_DONATION',
    );
    expect((await administrator.send('confirmDonation', { rid, id })).status).toBe(200);
  });

  test('is refused for a withdrawn pledge', async () => {
    const { donor, rid, confirm } = await pledged();
    await donor.call('decline', { rid });
    expect((await confirm()).body.code).toBe('PLEDGE_WITHDRAWN');
  });

  test('still works for 14 days after the request has ended', async () => {
    const [inTime, tooLate] = [await pledged(), await pledged()];
    for (const { requester, rid } of [inTime, tooLate])
      await requester.call('cancelRequest', { rid });
    await world.pass(14 * DAY - HOUR);
    expect((await inTime.confirm()).status).toBe(200);
    expect((await inTime.requester.call('getRequest', { rid: inTime.rid })).status).toBe(
      'cancelled',
    );
    await world.pass(2 * HOUR);
    expect((await tooLate.confirm()).body.code).toBe('CONFIRMATION_CLOSED');
  });

  test('records red cells as whole blood, unless the confirmer says that it was a double donation', async () => {
    const [usual, double] = [
      await pledged({ bloodType: 'DRC' }),
      await pledged({ bloodType: 'DRC' }),
    ];
    await usual.confirm();
    await double.confirm({ bloodType: 'DRC' });
    expect(await nextWholeBlood(usual.donor)).toMatchObject({
      from: addDays(world.clock.today(), 90),
    });
    expect(await nextWholeBlood(double.donor)).toMatchObject({
      from: addDays(world.clock.today(), 180),
    });
  });
});

test('a yes to "Did you donate?" starts the rest, and the confirmation completes the same donation', async () => {
  const { donor, requester, rid, confirm } = await pledged();
  await world.pass(7 * HOUR);
  await donor.call('answerDidYouDonate', { rid, donated: true });

  expect(await nextWholeBlood(donor)).toMatchObject({ barrier: 'resting' });
  expect(await donor.call('getDonorStatus')).toMatchObject({
    unanswered: [],
    confirmedDonations: 0,
  });
  expect(await world.mailsTo(requester, 'Please confirm it')).toHaveLength(1);
  const [claim] = (await donor.call('listMyDonations')).items;
  expect((await world.visitor.call('verifyDonor', { vid: claim!.id })).message).not.toBe('FOUND');

  const { vid } = (await confirm()).body;
  expect((await donor.call('listMyDonations')).items).toMatchObject([{ status: 'confirmed', vid }]);
});

test('a donation made elsewhere starts the rest, yields no certificate, and can be taken back', async () => {
  const donor = await world.town().donor();
  const record = (date: string) => donor.send('recordDonation', { date, bloodType: 'whole blood' });
  expect((await record(addDays(world.clock.today(), 1))).body.fieldCodes).toEqual({
    date: 'inFuture',
  });

  const date = addDays(world.clock.today(), -10);
  const [{ body }] = [await record(date), await record(date)];
  expect(await donor.call('listMyDonations')).toMatchObject({
    total: 1,
    items: [{ date, vid: null }],
  });
  expect(await nextWholeBlood(donor)).toMatchObject({ from: addDays(date, 90) });
  await donor.call('removeDonation', { id: body.id });
  expect(await nextWholeBlood(donor)).toEqual({ eligible: true });
});

test.each([
  ['Male', 90],
  ['Female', 120],
  ['Other', 120],
])(
  'a donor (%s) is alerted and welcomed back on day %i, and not the day before',
  async (sex, days) => {
    const { town, donor, confirm } = await pledged({}, { sex });
    await confirm();
    const [donation] = (await donor.call('listMyDonations')).items;
    await until('the certificate', async () => (await world.mailsTo(donor, '/DCC/')).length);

    await goToNoonOn(addDays(donation!.date, days - 1));
    const { rid } = await town.request();
    expect(await world.wasAlerted(donor, rid)).toBe(false);
    expect(await world.mailsTo(donor, 'You can give blood again')).toEqual([]);

    await world.pass(DAY);
    expect(await world.wasAlerted(donor, rid)).toBe(true);
    expect(await world.mailsTo(donor, 'You can give blood again')).toHaveLength(1);
  },
);

test('a platelet donor is told that they can give platelets again, not blood', async () => {
  const donor = await world.town().donor();
  await donor.call('recordDonation', { date: world.clock.today(), bloodType: 'SDP' });
  await world.pass(8 * DAY);
  expect((await world.mailsTo(donor)).map(({ subject }) => subject)).toContain(
    'You can give platelets again',
  );
});
