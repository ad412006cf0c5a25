import { describe, expect, test } from '@jest/globals';
import { UNVERIFIED_ALERTS } from '@veersetu/domain/requests/limits';
import { addDays } from '@veersetu/domain/time/days';
import { Signer } from '@veersetu/platform/crypto/signer';
import { Client } from '@veersetu/testing/client';
import { jpegFile } from '@veersetu/testing/files';
import { Member, PASSWORD, requestForm } from '@veersetu/testing/members';
import { NO_PRINTING, useWorld } from './support/world.js';

const world = useWorld(NO_PRINTING);

const shortForm = (pinCode: string, given = {}) => ({
  patientName: 'Test Patient',
  patientAge: 62,
  patientSex: 'Female',
  bloodGroup: 'B+',
  bloodType: 'PRBC',
  bloodUnit: 1,
  hospitalName: 'Test Hospital',
  pinCode,
  ...given,
});

async function shortRequest(given = {}) {
  const town = world.town();
  const family = await town.donor({ bloodGroup: 'A+' });
  const request = await family.call('fileRequest', shortForm(town.pincode, given));
  return {
    town,
    family,
    request,
    rid: request.rid,
    read: () => family.call('getRequest', { rid: request.rid }),
  };
}

const tokenFor = async (rid: string, { uid }: Member) =>
  (await world.serviceClient.call('issueAnswerTokens', { alerts: [{ rid, uid }] })).tokens[0]!;

describe('the short request', () => {
  test("takes an age and a slip's words, and finds the city and the phone itself", async () => {
    const { town, family, request, rid } = await shortRequest({ ward: 'ICU 4' });
    const { place } = await world.visitor.call('getPlace', { pinCode: town.pincode });
    expect(request).toMatchObject({
      bloodType: 'DRC',
      patientAge: 62,
      patientDOBEstimated: true,
      cityName: place!.city,
      phoneNumber: family.person.phone,
      unverified: true,
    });
    expect(await world.visitor.call('getNeed', { rid })).not.toHaveProperty('ward');

    const donor = await town.donor();
    expect(await donor.call('accept', { rid })).toMatchObject({
      details: { age: 62, dobEstimated: true, ward: 'ICU 4' },
    });
    const [copy] = await world.mailsTo(donor, 'ICU 4');
    expect(copy!.text).not.toContain('Date of birth');

    expect(
      await family.call('amendRequest', { rid, patientDOB: request.patientDOB, patientAge: 70 }),
    ).toMatchObject({ patientAge: 70, patientDOBEstimated: true });
    await family.call('amendRequest', { rid, patientDOB: '1961-07-14' });
    expect(await family.call('amendRequest', { rid, patientAge: 5 })).toMatchObject({
      patientDOB: '1961-07-14',
      patientDOBEstimated: false,
    });

    await family.call('confirmDonation', {
      rid,
      id: (await family.call('getRequest', { rid })).pledges[0]!.id,
      bloodType: 'PRBC',
    });
    expect((await donor.call('listMyDonations')).items).toMatchObject([{ gift: 'wholeBlood' }]);
  });

  test("names what is missing, keeps a member's limits, and answers a repeat with the first", async () => {
    const { pincode } = world.town();
    const member = await world.members.newcomer();
    const faultsOf = async (given: object) =>
      (await member.send('fileRequest', shortForm(pincode, given))).body.fieldCodes;
    const phoneNumber = '8123456789';
    expect(await faultsOf({})).toEqual({ phoneNumber: 'required' });
    expect(await faultsOf({ phoneNumber, patientAge: undefined })).toEqual({
      patientDOB: 'required',
    });
    expect(await faultsOf({ phoneNumber, bloodUnit: 6 })).toEqual({ bloodUnit: 'units' });

    const keyed = member.with({ 'Idempotency-Key': 'once' });
    const twins = await Promise.all(
      [1, 2].map(() => keyed.call('fileRequest', shortForm(pincode, { phoneNumber }))),
    );
    expect(twins[1]!.rid).toBe(twins[0]!.rid);
    const refused = await member.send('fileRequest', shortForm(pincode, { phoneNumber }));
    expect([refused.status, refused.body.code, refused.headers.has('retry-after')]).toEqual([
      429,
      'TOO_SOON',
      true,
    ]);
  });

  test("without a form hides its donors' phones until the form follows, for the whole case", async () => {
    const { town, family, rid, read } = await shortRequest();
    const donor = await town.donor();
    const [alert] = await world.mailsTo(donor, `/ATD/${rid}`);
    expect(alert!.text).toContain('Not added yet');
    expect(await donor.call('accept', { rid })).toMatchObject({ phoneHidden: true });
    expect((await read()).pledges).toMatchObject([{ phone: null }]);
    expect(await world.mailsTo(family, donor.person.phone.slice(5))).toEqual([]);
    expect((await family.send('vouchForRequest', { rid })).status).toBe(403);

    const plasma = await family.call('addNeed', { rid, bloodType: 'FFP', bloodUnit: 1 });
    expect(plasma.unverified).toBe(true);
    await family.call('amendRequest', { rid: plasma.rid }, await jpegFile());
    expect(await read()).toMatchObject({
      unverified: false,
      pledges: [{ phone: donor.person.phone }],
    });
  });

  test('without a form alerts at most 200 for the case, says so, and goes on once vouched for', async () => {
    const administrator = await world.administrator();
    const { town, family, rid } = await shortRequest({ bloodGroup: 'O+' });
    await world.settle();
    await world
      .database('request')
      .collection<any>('requests')
      .updateOne({ _id: rid }, { $set: { alerted: UNVERIFIED_ALERTS - 2 } });
    await town.donors(5);
    const platelets = await family.call('addNeed', { rid, bloodType: 'platelets', bloodUnit: 1 });
    const read = async () => {
      await world.settle();
      return family.call('getRequest', { rid: platelets.rid });
    };
    const capped = await read();
    expect(capped).toMatchObject({ alerted: 2, state: 'capped', search: 'exhausted' });
    expect(capped.chanceOfFilling).toBeLessThan(0.2);
    expect(await world.mailsTo(family, 'as many donors as we can')).toHaveLength(1);
    expect(await world.mailsTo(administrator, 'vouch for it')).toHaveLength(1);

    await administrator.call('vouchForRequest', { rid });
    expect(await read()).toMatchObject({ alerted: 5, unverified: false, state: 'exhausted' });
  });

  test('the full form takes an age alone too', async () => {
    const { requester, rid } = await world.town().request({ patientDOB: undefined, patientAge: 0 });
    expect(await requester.call('getRequest', { rid })).toMatchObject({
      patientAge: 0,
      patientDOBEstimated: true,
      unverified: false,
    });
  });
});

describe("an alert's token", () => {
  test('says yes and no for its donor, whoever is signed in, and shows the contact only meanwhile', async () => {
    const town = world.town();
    const [asha, bob] = (await town.donors(2)) as [Member, Member];
    const { requester, rid } = await town.request();
    const token = await tokenFor(rid, bob);
    const offer = () => world.visitor.call('getOffer', { token });
    expect(await offer()).toMatchObject({
      need: { rid },
      donorName: bob.person.name,
      isMine: false,
      refusal: null,
      pledge: null,
    });

    await asha.call('accept', { rid });
    expect((await asha.call('accept', { rid, token })).code).toBe('OPEN');
    expect((await offer()).pledge).toMatchObject({ details: { cn: '8123456789' } });
    await asha.call('decline', { rid, token });
    expect((await requester.call('getRequest', { rid })).pledges).toMatchObject([
      { name: asha.person.name, status: 'pledged' },
      { name: bob.person.name, status: 'withdrawn' },
    ]);
    expect(JSON.stringify(await offer())).not.toContain('8123456789');
  });

  test('opens nothing but its own request, and dies with the account', async () => {
    const town = world.town();
    const donor = await town.donor();
    const [{ rid }, other] = [await town.request(), await town.request()];
    const token = await tokenFor(rid, donor);
    for (const call of ['getOffer', 'accept', 'decline'] as const) {
      expect((await world.visitor.send(call, { rid: other.rid, token })).status).toBe(401);
      expect((await donor.send(call, { rid, token: `${token}x` })).status).toBe(403);
    }
    const asSession = new Client(world.system.url, token);
    for (const call of ['getDonorStatus', 'getProfile', 'exportMyData', 'accept'] as const)
      expect((await asSession.send(call, { rid })).status).toBe(401);

    await donor.call('eraseMe', { userPass: PASSWORD });
    await world.settle();
    expect((await world.visitor.send('getOffer', { token })).status).toBe(401);
  });

  test('the signed token of a "no" link names its owner, and never says yes or shows a contact', async () => {
    const town = world.town();
    const [asha, bob] = (await town.donors(2)) as [Member, Member];
    const { requester, rid } = await town.request();
    const token = world.system.apps.request.nest.get(Signer).sign('decline', `${rid} ${bob.uid}`);
    expect((await world.visitor.send('accept', { rid, token })).status).toBe(401);
    for (const donor of [asha, bob]) await donor.call('accept', { rid });
    expect(await asha.call('getOffer', { rid, token })).toMatchObject({
      donorName: bob.person.name,
      mayAccept: false,
      pledge: null,
    });
    await asha.call('decline', { rid, token });
    expect(
      (await requester.call('getRequest', { rid })).pledges.map(({ status }) => status),
    ).toEqual(['pledged', 'withdrawn']);
  });
});

describe('someone who comes by a shared link', () => {
  const stranger = {
    name: 'Kiran Rao',
    sex: 'Female',
    age: 30,
    bloodGroup: 'B+',
    phone: '9876512345',
  };

  test('pledges with no profile, is held to the same rules, and rests afterwards', async () => {
    const town = world.town();
    const { requester, rid } = await town.request();
    const newcomer = await world.members.newcomer();
    expect((await newcomer.call('accept', { rid })).code).toBe('PROFILE_INCOMPLETE');
    expect(
      (await newcomer.call('acceptAsNewcomer', { rid, ...stranger, age: 17 })).refusal,
    ).toMatchObject({ code: 'TOO_YOUNG' });
    for (let repeat = 0; repeat < 2; repeat++)
      expect((await newcomer.call('acceptAsNewcomer', { rid, ...stranger })).pledge).toMatchObject({
        details: { cn: '8123456789' },
      });

    const { pledges } = await requester.call('getRequest', { rid });
    expect(pledges).toMatchObject([{ name: 'Kiran Rao', phone: '9876512345' }]);
    await requester.call('confirmDonation', { rid, id: pledges[0]!.id });
    const next = await town.request();
    expect(
      (await newcomer.call('acceptAsNewcomer', { rid: next.rid, ...stranger })).refusal,
    ).toEqual({ code: 'RESTING', eligibleFrom: addDays(world.clock.today(), 120) });
  });

  test('never pledges in the name of a relative whose account the phone opens', async () => {
    const town = world.town();
    const father = await town.donor({ name: 'Mohan Rao' });
    const { requester, rid } = await town.request();
    expect(
      (await father.send('acceptAsNewcomer', { rid, ...stranger, sex: 'Male' })).body.code,
    ).toBe('ANOTHER_PERSON');
    expect((await requester.call('getRequest', { rid })).pledges).toEqual([]);
  });
});

test('the full form, sent twice at once and once more under one key, is one request', async () => {
  const town = world.town();
  const family = await world.members.newcomer(town);
  const form = requestForm({ pinCode: town.pincode, cityName: town.city, idempotencyKey: 'one' });
  const submit = async (given = {}) =>
    (await family.send('requestBlood', { ...form, ...given }, await jpegFile())).body;

  const replies = [...(await Promise.all([submit(), submit()])), await submit()];

  const [{ rid }] = (await family.call('listRequests')).items as any;
  expect(replies).toMatchObject(Array(3).fill({ code: 'SUBMITTED', rid }));
  expect(await submit({ bloodUnit: 2 })).toMatchObject({ code: 'IDEMPOTENCY_KEY_REUSED' });
  expect(await submit({ idempotencyKey: 'two' })).toMatchObject({
    code: 'TOO_SOON',
    activeRid: rid,
  });
});
