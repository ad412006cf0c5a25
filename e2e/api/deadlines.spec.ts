import { describe, expect, test } from '@jest/globals';
import { addDays } from '@veersetu/domain/time/days';
import { DAY, HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { jpegFile } from '@veersetu/testing/files';
import { Member } from '@veersetu/testing/members';
import { NO_PRINTING, useWorld } from './support/world.js';

const world = useWorld(NO_PRINTING);

/** A request for one unit within three hours, and donors who fit. */
async function urgent(donorCount: number, form = {}) {
  const town = world.town();
  const donors = (await town.donors(donorCount)) as [Member, Member, Member, Member, Member];
  const { requester, rid } = await town.request({ neededBy: world.clock.in(3 * HOUR), ...form });
  const read = () => requester.call('getRequest', { rid });
  const yes = (donor: Member, hours?: number) =>
    donor.call('accept', { rid, arriveBy: hours && world.clock.in(hours * HOUR) });
  return { town, donors, requester, rid, read, yes };
}

describe('a pledge for after the deadline', () => {
  test('is never the default', async () => {
    const { donors, read, yes } = await urgent(1);
    expect(await yes(donors[0])).toMatchObject({ arriveBy: (await read()).neededBy, late: false });
    expect(await read()).toMatchObject({ state: 'covered', search: 'covered', coming: 1 });
  });

  test("is no cover, takes nobody's place, and is one of two at most", async () => {
    const { donors, requester, read, yes } = await urgent(4);
    const [first, second, third, prompt] = donors;
    for (const donor of [first, second])
      expect(await yes(donor, 4)).toMatchObject({ code: 'OPEN', late: true, standby: false });
    expect(await yes(third, 4)).toEqual({ code: 'TOO_LATE', message: 'CLOSED' });

    await world.settle();
    const waiting = await read();
    expect(waiting).toMatchObject({ state: 'exhausted', pledged: 2, coming: 0, full: false });
    expect(waiting.chanceOfFilling).toBeLessThan(0.2);
    expect(await world.mailsTo(requester, 'we do not count this donor')).toHaveLength(2);
    expect(await world.mailsTo(first, 'due after the deadline')).toHaveLength(1);
    expect(await yes(prompt, 1)).toMatchObject({ code: 'OPEN', late: false, standby: false });
  });

  test('counts once its donor can come sooner, and a repeat changes nothing', async () => {
    const {
      donors: [donor],
      read,
      yes,
    } = await urgent(1);
    await yes(donor, 5);
    for (const hours of [undefined, 4])
      expect(await yes(donor, hours)).toMatchObject({ code: 'ALREADY_PLEDGED', late: true });
    expect(await yes(donor, 1)).toMatchObject({ code: 'OPEN', late: false });
    expect(await read()).toMatchObject({ state: 'covered', pledges: [{ late: false }] });
  });

  test('stands behind those who were in time when the deadline passes, and the request is overdue', async () => {
    const {
      donors: [slow, prompt],
      rid,
      read,
      yes,
    } = await urgent(2);
    await yes(slow, 5);
    await yes(prompt, 2.5);
    await world.pass(3 * HOUR + MINUTE);
    expect(await read()).toMatchObject({
      state: 'overdue',
      chanceOfFilling: null,
      pledges: [
        { name: prompt.person.name, standby: false },
        { name: slow.person.name, standby: true, late: false },
      ],
    });
    expect((await world.visitor.call('getNeed', { rid })).state).toBe('overdue');
  });
});

describe('a change under a pledge', () => {
  test('an earlier deadline asks the donor again, and resumes the search', async () => {
    const {
      town,
      donors: [donor],
      requester,
      rid,
      yes,
    } = await urgent(1, { neededBy: world.clock.in(DAY) });
    await yes(donor, 10);
    await world.settle();
    const other = await town.donor();
    expect(await world.wasAlerted(other, rid)).toBe(false);

    const amended = await requester.call('amendRequest', {
      rid,
      neededBy: world.clock.in(3 * HOUR),
    });
    expect(amended).toMatchObject({ coming: 0, pledges: [{ status: 'pledged', late: true }] });
    expect(await world.mailsTo(donor, 'If you can come sooner')).toHaveLength(1);
    expect(await world.wasAlerted(other, rid)).toBe(true);
  });

  test('a hospital in another town asks the donor again, and one in the same town does not', async () => {
    const {
      donors: [donor],
      requester,
      rid,
      read,
      yes,
    } = await urgent(1);
    const there = world.town();
    const local = await there.donor();
    await yes(donor, 1);
    expect((await requester.call('amendRequest', { rid, hospitalName: 'Next Door' })).state).toBe(
      'covered',
    );

    expect(await world.mailsTo(donor, 'Can you still come?')).toEqual([]);

    const moved = await requester.call('amendRequest', { rid, pinCode: there.pincode });
    expect(moved).toMatchObject({ coming: 0, pledges: [{ status: 'pledged', unconfirmed: true }] });
    expect(moved.cityName).toBe(
      (await world.visitor.call('getPlace', { pinCode: there.pincode })).place!.city,
    );
    expect(await world.mailsTo(donor, 'Can you still come?')).toHaveLength(1);
    expect(await world.wasAlerted(local, rid)).toBe(true);

    expect(await yes(donor, 2)).toMatchObject({ code: 'OPEN', unconfirmed: false });
    expect((await read()).state).toBe('covered');
  });

  test('"did not come" stays with a donor who says yes again, also after a no', async () => {
    const {
      donors: [donor],
      requester,
      rid,
      read,
      yes,
    } = await urgent(1);
    await yes(donor);
    await requester.call('markNotCome', { rid, id: (await read()).pledges[0]!.id });
    await world.settle();
    await donor.call('decline', { rid });
    await yes(donor);
    expect((await read()).pledges).toMatchObject([{ status: 'pledged', setback: 'notCome' }]);
    expect(await world.mailsTo(requester, 'marked as not having come')).toHaveLength(1);
  });

  test('a corrected name or phone reaches the family', async () => {
    const {
      donors: [donor],
      read,
      yes,
    } = await urgent(1);
    await yes(donor);
    await donor.call('updateProfile', { userName: 'Corrected Name', userPhone: '9876501234' });
    await world.settle();
    expect((await read()).pledges).toMatchObject([{ name: 'Corrected Name', phone: '9876501234' }]);
  });
});

test('alerts that never arrived are not waited for, and cost their donors nothing', async () => {
  const town = world.town();
  const donors = await town.donors(2);
  for (const { email } of donors) world.mail.refusals.set(email, '550 5.1.1 No such user');
  const { requester, rid } = await town.request();
  await world.settle();

  expect((await requester.call('getRequest', { rid })).alerted).toBe(0);
  const request = world.database('request');
  const { waves } = (await request.collection<any>('requests').findOne({ _id: rid }))!;
  expect(waves).toMatchObject([{ size: 0, yeses: expect.closeTo(0) }]);
  const records = await request
    .collection<any>('donors')
    .find({ _id: { $in: donors.map(({ uid }) => uid) } })
    .toArray();
  expect(records.map(({ keenness }) => keenness)).toEqual([1, 1]);
});

describe('a donor who may have given', () => {
  test('is asked when the family cancels, is not alerted meanwhile, and has one donation', async () => {
    const {
      town,
      donors: [donor],
      requester,
      rid,
      read,
      yes,
    } = await urgent(1);
    await yes(donor);
    await requester.call('cancelRequest', { rid });
    expect(await world.mailsTo(donor, 'Did you donate before this?')).toHaveLength(1);
    expect((await donor.call('getDonorStatus')).unanswered).toMatchObject([{ rid }]);
    expect(await world.wasAlerted(donor, (await town.request()).rid)).toBe(false);

    await donor.call('recordDonation', { date: world.clock.today(), bloodType: 'WHOLE BLOOD' });
    await donor.call('answerDidYouDonate', { rid, donated: true });
    const { vid } = await requester.call('confirmDonation', {
      rid,
      id: (await read()).pledges[0]!.id,
    });
    await donor.call('recordDonation', { date: world.clock.today(), bloodType: 'WHOLE BLOOD' });
    expect((await donor.call('listMyDonations')).items).toMatchObject([{ vid }]);
  });

  test('is alerted again as soon as they answer no', async () => {
    const {
      town,
      donors: [donor],
      requester,
      rid,
      yes,
    } = await urgent(1);
    await yes(donor);
    await requester.call('cancelRequest', { rid });
    const next = await town.request();
    await world.settle();
    await donor.call('answerDidYouDonate', { rid, donated: false });
    expect(await world.wasAlerted(donor, next.rid)).toBe(true);
  });

  test('and records it under a live pledge is not told "do not travel"', async () => {
    const {
      donors: [donor],
      requester,
      rid,
      read,
      yes,
    } = await urgent(1);
    await yes(donor);
    const date = world.clock.today();
    await donor.call('recordDonation', { date, bloodType: 'WHOLE BLOOD' });
    expect(await world.mailsTo(donor, 'do not travel')).toEqual([]);
    expect(await world.mailsTo(donor, 'You have given blood since you said yes')).toHaveLength(1);

    await world.pass(DAY);
    const { vid } = await requester.call('confirmDonation', {
      rid,
      id: (await read()).pledges[0]!.id,
    });
    expect((await donor.call('listMyDonations')).items).toMatchObject([{ vid, date }]);
  });

  test('for a request that was closed as false is warned, and only an administrator confirms', async () => {
    const {
      donors: [donor],
      requester,
      rid,
      read,
      yes,
    } = await urgent(1);
    const administrator = await world.administrator();
    await yes(donor);
    await administrator.call('closeFalseRequest', { rid });
    expect(await world.mailsTo(donor, 'found this request to be false')).toHaveLength(1);

    await donor.call('answerDidYouDonate', { rid, donated: true });
    expect(await world.mailsTo(requester, 'Please confirm it')).toEqual([]);
    expect(await world.mailsTo(administrator, 'closed as false')).toHaveLength(1);
    const { id, confirmable } = (await read()).pledges[0]!;
    expect(confirmable).toBe(false);
    expect((await requester.send('confirmDonation', { rid, id })).body.code).toBe(
      'CLOSED_AS_FALSE',
    );
    expect((await administrator.call('getRequest', { rid })).pledges[0]!.confirmable).toBe(true);
    expect((await administrator.send('confirmDonation', { rid, id })).status).toBe(200);
  });
});

test('a resting or unfit donor is told first, on the page and by RapidPass', async () => {
  const {
    town,
    donors: [resting],
    rid,
  } = await urgent(1);
  await resting.call('recordDonation', { date: world.clock.today(), bloodType: 'WHOLE BLOOD' });
  const unfit = await town.donor({ bloodGroup: 'A+' });
  const eligibleFrom = addDays(world.clock.today(), 90);
  expect((await resting.call('getOffer', { rid })).refusal).toEqual({
    code: 'RESTING',
    eligibleFrom,
  });
  expect((await unfit.call('getOffer', { rid })).refusal).toEqual({ code: 'BLOOD_UNFIT' });

  const pass = {
    veerName: 'Test',
    veerEmail: resting.email,
    bloodGroup: 'B+',
    pinCode: town.pincode,
    cityName: town.city,
    hospitalName: 'Test Hospital',
  };
  expect((await world.visitor.call('applyForRapidPass', pass, await jpegFile())).code).toBe(
    'APPLIED',
  );
  const mails = await world.mailsTo(resting, 'RapidPass');
  expect(
    mails.map(({ text }) => [text.includes('You can give from'), text.includes('/ATD/')]),
  ).toEqual([[true, false]]);
});
