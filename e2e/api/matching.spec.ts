import { describe, expect, jest, test } from '@jest/globals';
import { addDays, addMonths, startOf } from '@veersetu/domain/time/days';
import { DAY, elapsed, HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { PriorsService } from '@veersetu/request/matching/priors.service';
import { addGeneratedDonors } from '@veersetu/testing/generated-donors';
import type { Member } from '@veersetu/testing/members';
import { beyond } from '@veersetu/testing/towns';
import { DonorSearchService } from '@veersetu/request/matching/donor-search.service';
import { RequestsService } from '@veersetu/request/requests/requests.service';
import { until } from '@veersetu/testing/until';
import { Queue } from 'bullmq';
import mongoose from 'mongoose';
import { useWorld } from './support/world.js';

const world = useWorld();

const tomorrowAt = (hour: number) =>
  world.pass(elapsed(world.clock.now(), startOf(addDays(world.clock.today(), 1))) + hour * HOUR);

const recordOf = ({ uid }: Member) =>
  world.database('request').collection<any>('donors').findOne({ _id: uid });

async function alertedAmong(donors: Record<string, Member>, rid: string) {
  const names = [];
  for (const [name, donor] of Object.entries(donors)) {
    if (await world.wasAlerted(donor, rid)) names.push(name);
  }
  return names;
}

describe('who is alerted', () => {
  test('only donors who fit, are near, of age, free and willing', async () => {
    const town = world.town();
    const today = world.clock.today();
    const donors = {
      ownGroup: await town.donor(),
      rhNegative: await town.donor({ bloodGroup: 'B-' }),
      eighteenToday: await town.donor({ birthDay: addMonths(today, -18 * 12) }),
      within100Km: await town.donor(beyond(town, 80)),
      fitsOnlyRedCells: await town.donor({ bloodGroup: 'O+' }),
      wrongGroup: await town.donor({ bloodGroup: 'A+' }),
      tooFar: await town.donor(beyond(town, 100.5)),
      beyondOwnLimit: await town.donor(beyond(town, 20)),
      minor: await town.donor({ birthDay: addDays(addMonths(today, -18 * 12), 2) }),
      paused: await town.donor(),
      deferred: await town.donor(),
      incomplete: await world.members.newcomer(town),
      requester: await town.donor(),
    };
    await donors.beyondOwnLimit.call('updatePreferences', { maxDistanceKm: 10 });
    await donors.paused.call('updatePreferences', { pausedUntil: addDays(today, 30) });
    await donors.deferred.call('addDeferral', { until: addDays(today, 30) });
    await donors.incomplete.call('updateProfile', {
      userPincode: town.pincode,
      userCity: town.city,
    });
    await world.settle();

    const rid = await donors.requester.requestBlood({ bloodGroup: 'B+', bloodType: 'WHOLE BLOOD' });

    expect(await alertedAmong(donors, rid)).toEqual([
      'ownGroup',
      'rhNegative',
      'eighteenToday',
      'within100Km',
    ]);
    expect((await donors.requester.call('getRequest', { rid })).alerted).toBe(4);
  });

  test('the component decides which groups fit, unless any group will do', async () => {
    const town = world.town();
    const donors = {
      O: await town.donor({ bloodGroup: 'O+' }),
      AB: await town.donor({ bloodGroup: 'AB+' }),
    };
    const alertedFor = async (form: object) =>
      alertedAmong(donors, (await town.request({ bloodGroup: 'A+', ...form })).rid);

    expect(await alertedFor({ bloodType: 'DRC' })).toEqual(['O']);
    expect(await alertedFor({ bloodType: 'PLASMA DONATION' })).toEqual(['AB']);
    expect(await alertedFor({ bloodType: 'WHOLE BLOOD', anyGroup: true })).toEqual(['O', 'AB']);
  });

  test('nobody gets more than three alerts in seven days, even from requests made at once', async () => {
    const town = world.town();
    const donor = await town.donor();
    const neededBy = world.clock.in(10 * DAY);
    const requesters = await Promise.all([1, 2, 3, 4, 5].map(() => world.members.newcomer(town)));
    await Promise.all(requesters.map((requester) => requester.requestBlood({ neededBy })));

    expect(await world.mailsTo(donor, '/ATD/')).toHaveLength(3);
    await world.pass(7 * DAY - 2 * HOUR);
    expect(await world.mailsTo(donor, '/ATD/')).toHaveLength(3);
    await world.pass(3 * HOUR);
    // The two requests that found nobody to ask now share one alert, or get one each.
    const mails = await world.mailsTo(donor, '/ATD/');
    const links = mails.flatMap(({ text }) => text.match(/\/ATD\/\w+/g) ?? []);
    expect([links.length, new Set(links).size]).toEqual([5, 5]);
  });
});

describe('an alert', () => {
  test('says what is needed, where and when, and nothing of the patient', async () => {
    const town = world.town();
    const donor = await town.donor(beyond(town, 10));
    const { rid } = await town.request({
      hospitalName: '<b>St. {{x}} & Co</b>\r\nBcc: x@example.org',
    });
    const mail = await world.mail.waitFor(donor.email, `/ATD/${rid}`);

    expect(mail.subject).toBe('B+ whole blood needed at <b>St. {{x}} & Co</b> Bcc: x@example.org');
    expect(mail.text).toMatch(/Needed by: .+\nDistance: About \d+ km/);
    expect(mail.html).toContain('&lt;b&gt;St. {{x}} &amp; Co&lt;/b&gt;');
    expect(mail.link('/DTD/')).toContain(`/DTD/${rid}?t=`);
    expect(mail.text + mail.html).not.toMatch(/Test Patient|81234/);
  });

  test('unsubscribes with one POST, and not with a GET', async () => {
    const town = world.town();
    const donor = await town.donor();
    await town.request();
    const { headers } = await world.mail.waitFor(donor.email, '/ATD/');
    const url = headers['list-unsubscribe']!.slice(1, -1);
    expect(headers['list-unsubscribe-post']).toBe('List-Unsubscribe=One-Click');

    await fetch(url);
    expect((await donor.call('getPreferences')).alertsOn).toBe(true);
    const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
    expect((await fetch(`${url}x`, { method: 'POST', body })).status).toBe(401);
    expect((await fetch(url, { method: 'POST', body })).status).toBe(200);
    await world.settle();
    expect(await world.wasAlerted(donor, (await town.request()).rid)).toBe(false);
  });
});

describe('waves', () => {
  async function generate(count: number, place: { pincode: string; city: string }) {
    await addGeneratedDonors(world.serviceClient, count, place);
    await world.settle();
    return async () => {
      await world.settle();
      return world.mail.received.filter(({ address }) => address.startsWith(`g${place.pincode}n`))
        .length;
    };
  }

  test('start with the nearest, widen while nobody answers, and stop at enough pledges', async () => {
    await tomorrowAt(8);
    const town = world.town();
    const [near, far] = [await generate(90, town), await generate(200, beyond(town, 16))];
    const { requester, rid } = await town.request({ neededBy: world.clock.in(5 * DAY) });
    const firstNear = await near();
    expect([firstNear > 20 && firstNear < 90, await far()]).toEqual([true, 0]);
    expect((await requester.call('getRequest', { rid })).chanceOfFilling).toBeGreaterThan(0.7);

    for (let hours = 0; hours < 12 && (await far()) === 0; hours += 2) await world.pass(2 * HOUR);
    const secondFar = await far();
    expect([await near(), secondFar > 0 && secondFar < 200]).toEqual([90, true]);

    await (await town.donor()).call('accept', { rid });
    await world.pass(2 * HOUR);
    expect(await far()).toBe(secondFar);
    expect((await requester.call('getRequest', { rid })).search).toBe('covered');
  });

  test('in a backlog are chosen as fast as they leave, and everyone is told so', async () => {
    const town = world.town();
    const arrived = await generate(45, town);
    const admin = await world.administrator();
    const requests = world.database('request').collection<any>('requests');
    const other = await world.town().request();
    await world.settle();
    const { env } = world.system;
    const mail = new Queue('mail', {
      prefix: `${env.NAMESPACE}:notify`,
      connection: { url: env.REDIS_URL },
    });
    await mail.pause();
    const unsent = { queued: 3000, retrying: 0, postponed: 0 };
    await requests.updateOne({ _id: other.rid }, { $set: { unsent } });

    const { requester, rid } = await town.request({ bloodUnit: 3 });
    const read = () => requester.call('getRequest', { rid });
    try {
      await until('the first instalment', () =>
        requests.findOne({ _id: rid, outlook: { $ne: null } }),
      );
      expect(await read()).toMatchObject({
        alerted: 0,
        unsent: 10,
        backlog: true,
        chanceOfFilling: null,
      });
      expect(await admin.call('listAllRequests', { requester: requester.uid })).toMatchObject({
        atRisk: 1,
        items: [{ alerted: 0, unsent: 10, risks: ['backlog'] }],
      });
    } finally {
      await mail.resume();
      await mail.close();
    }

    expect(await arrived()).toBe(45);
    expect(await read()).toMatchObject({ alerted: 45, unsent: 0, backlog: false });
    const { waves } = await requests.findOne({ _id: rid });
    expect(waves.slice(0, 2).map(({ size }: any) => size)).toEqual([10, 10]);
    await other.requester.call('cancelRequest', { rid: other.rid });
  });

  test('are sent although profiles are saved nearby all the while', async () => {
    const town = world.town();
    const donor = await town.donor();
    const { nest } = world.system.apps.request;
    const search = nest.get(DonorSearchService);
    const sourceFor = search.sourceFor.bind(search);
    const saving = jest.spyOn(search, 'sourceFor').mockImplementation(async (appeal, ...rest) => {
      await nest.get(RequestsService).searchAgain([appeal.subject]);
      return sourceFor(appeal, ...rest);
    });
    try {
      const { rid } = await town.request();
      await world.mail.waitFor(donor.email, `/ATD/${rid}`);
      expect(saving).toHaveBeenCalled();
    } finally {
      saving.mockRestore();
    }
  });

  test('a donor who said yes before is asked ahead of nearer strangers', async () => {
    const town = world.town();
    const [keen, silent] = [await town.donor(beyond(town, 3.1)), await town.donor()];
    const first = await town.request();
    await world.settle();
    await keen.call('accept', { rid: first.rid });
    await first.requester.call('cancelRequest', { rid: first.rid });
    await keen.call('answerDidYouDonate', { rid: first.rid, donated: false });

    await generate(160, town);
    const second = await town.request();
    expect(await alertedAmong({ keen, silent }, second.rid)).toEqual(['keen']);
  });

  test('in a band of many pincodes, only a donor keen enough to make up for the distance is asked', async () => {
    const town = world.town();
    const [keenest, keen] = await town.donors(2, beyond(town, 60));
    const donors = world.database('request').collection<any>('donors');
    await donors.updateOne({ _id: keenest!.uid }, { $set: { keenness: 100 } });
    await donors.updateOne({ _id: keen!.uid }, { $set: { keenness: 2 } });
    await generate(300, town);

    const { rid } = await town.request({ anyGroup: true });
    expect(await alertedAmong({ keenest: keenest!, keen: keen! }, rid)).toEqual(['keenest']);
  });

  test('a regular donor, and one who works nearby, are asked ahead of strangers, and one who has stopped after them', async () => {
    await tomorrowAt(10);
    const town = world.town();
    const [regular, lapsed] = [await town.donor(beyond(town, 3.1)), await town.donor()];
    await lapsed.call('recordDonation', {
      date: addMonths(world.clock.today(), -40),
      bloodType: 'WHOLE BLOOD',
    });
    const [worker, onNights] = await town.donors(2, beyond(town, 101));
    const stated = { count: 20, firstYear: Number(world.clock.today().slice(0, 4)) - 6 };
    for (const donor of [regular, worker!, onNights!]) {
      await donor.call('recordDonation', {
        date: addDays(world.clock.today(), -130),
        bloodType: 'WHOLE BLOOD',
      });
      expect((await donor.call('stateDonationHistory', stated)).statedHistory).toEqual(stated);
    }
    const place = { pincode: town.pincode, days: [0, 1, 2, 3, 4, 5, 6] };
    await worker!.call('updatePreferences', { secondPlace: { ...place, from: 9, until: 18 } });
    await onNights!.call('updatePreferences', { secondPlace: { ...place, from: 22, until: 6 } });
    await generate(300, town);

    const { rid } = await town.request({ neededBy: world.clock.in(9 * HOUR) });
    const donors = { regular, lapsed, worker: worker!, onNights: onNights! };
    expect(await alertedAmong(donors, rid)).toEqual(['regular', 'worker']);
    expect((await world.mailsTo(worker!, '/ATD/'))[0]!.text).toContain('In your area');

    const future = await regular.send('stateDonationHistory', { count: 2, firstYear: 2199 });
    expect(future.body.fieldCodes).toEqual({ firstYear: 'inFuture' });
    const nowhere = { secondPlace: { ...place, pincode: '999999', from: 9, until: 18 } };
    expect((await worker!.send('updatePreferences', nowhere)).body.fieldCodes).toEqual({
      secondPlace: 'pincode',
    });
  });

  test('at night an urgent need counts on those who answer then, and one that can wait does not widen', async () => {
    const [urgent, patient] = [world.town(), world.town()];
    const [awake, asleep] = await urgent.donors(2, beyond(urgent, 16));
    const early = await patient.donor();
    await awake!.call('updatePreferences', { askHours: { from: 0, until: 24 } });
    await early.call('updatePreferences', { askHours: { from: 6, until: 12 } });
    await early.call('recordDonation', {
      date: addDays(world.clock.today(), -130),
      bloodType: 'WHOLE BLOOD',
    });
    await generate(45, urgent);
    const mailed = await generate(120, patient);
    await tomorrowAt(1);

    const { rid } = await urgent.request({ neededBy: world.clock.in(5 * HOUR) });
    await world.settle();
    // Everyone is needed here, but only one is counted on as by day.
    const wave = await world
      .database('request')
      .collection('alerts')
      .distinct('uid', { subject: rid, keenness: { $gt: 0.5 } });
    expect([wave, await world.wasAlerted(asleep!, rid)]).toEqual([[awake!.uid], true]);

    const waiting = await patient.request({ neededBy: world.clock.in(3 * DAY) });
    const first = await mailed();
    await world.pass(4 * HOUR);
    expect([await mailed(), await world.wasAlerted(early, waiting.rid)]).toEqual([first, false]);
    await world.pass(HOUR + MINUTE);
    expect(await world.wasAlerted(early, waiting.rid)).toBe(true);
  });

  test('a pledge that is not kept counts against its donor until it proves kept, and a habit fades', async () => {
    const town = world.town();
    const donor = await town.donor();
    const { requester, rid } = await town.request();
    await world.settle();
    await donor.call('accept', { rid, arriveBy: world.clock.in(HOUR) });
    const pledged = await recordOf(donor);
    await world.pass(4 * HOUR);
    const lapsed = await recordOf(donor);
    expect([lapsed.stayedAway, lapsed.keenness < pledged.keenness]).toEqual([1, true]);

    const [pledge] = (await requester.call('getRequest', { rid })).pledges;
    await requester.call('confirmDonation', { rid, id: pledge!.id });
    const gave = await recordOf(donor);
    expect(gave).toMatchObject({ came: 1, stayedAway: 0 });
    expect(gave.keenness).toBeGreaterThan(pledged.keenness);
    await world.pass(31 * DAY);
    expect((await recordOf(donor)).keenness).toBeLessThan(gave.keenness);
  });

  test('one alert also lists a request that has run out of donors', async () => {
    const town = world.town();
    const donor = await town.donor();
    await donor.call('decline', { rid: (await town.request({ bloodGroup: 'A+' })).rid });
    await world.pass(DAY - 10 * MINUTE);
    const starved = await town.request({ hospitalName: 'Starved Hospital' });
    await world.pass(20 * MINUTE);
    const { rid } = await town.request();

    const mails = await world.mailsTo(donor, '/ATD/');
    expect(mails.map(({ text }) => text.match(/(?<=\/ATD\/)\w+/g))).toEqual([[rid, starved.rid]]);
    expect((await starved.requester.call('getRequest', { rid: starved.rid })).alerted).toBe(1);
    await world.pass(2 * HOUR);
    expect(await world.mailsTo(donor, '/ATD/')).toHaveLength(1);
  });

  test('the prior learns from alerts that went unanswered', async () => {
    const town = world.town();
    const learned = async () =>
      (await world.system.apps.request.nest.get(PriorsService).learn()).yesByBand[0]!;
    await world.pass(4 * HOUR);
    const before = await learned();
    await generate(30, town);
    await town.request();
    await world.pass(4 * HOUR);
    expect(await learned()).toBeLessThan(before);
  });

  test('a used-up pool is told once, and a donor who joins later is still alerted', async () => {
    const [town, administrator] = [world.town(), await world.administrator()];
    const { requester, rid } = await town.request();
    await world.settle();
    expect(await requester.call('getRequest', { rid })).toMatchObject({
      search: 'exhausted',
      chanceOfFilling: 0,
      alerted: 0,
    });

    const latecomer = await town.donor();
    expect(await world.wasAlerted(latecomer, rid)).toBe(true);
    await world.pass(HOUR);
    expect(await world.mailsTo(latecomer, '/ATD/')).toHaveLength(1);
    expect(await world.mailsTo(requester, 'every B+ whole blood donor')).toHaveLength(1);
    expect(await world.mailsTo(administrator, `/requests/${rid}`)).toHaveLength(1);
  });
});

test('the record of an alert is deleted after a year', async () => {
  const alerts = world.database('request').collection('alerts');
  const madeAgo = (days: number) => ({
    _id: mongoose.Types.ObjectId.createFromTime(
      Math.floor((+world.clock.now() - days * DAY) / 1000),
    ),
    subject: `${days} days old`,
    uid: 'someone',
  });
  await alerts.insertMany([madeAgo(366), madeAgo(364)]);
  await world.settle();
  expect(await alerts.distinct('subject', { uid: 'someone' })).toEqual(['364 days old']);
});
