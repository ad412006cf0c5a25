import { expect, test } from '@jest/globals';
import { requestForm, type Member } from '@veersetu/testing/members';
import { jpegFile } from '@veersetu/testing/files';
import { useWorld } from './support/world.js';

const world = useWorld();
const OH = { bloodGroup: 'O+', bombay: true, bloodType: 'DRC' };
const FAR = { pincode: '781001', city: 'Guwahati' };

async function markedOh(donor: Member, bloodGroup = 'O+') {
  await donor.call('correctBloodGroup', { bloodGroup, bombay: true });
  await world.settle();
  return donor;
}
const ridsNear = async (donor: Member) =>
  (await donor.call('listNearbyNeeds', {})).items.map(({ rid }) => rid);

test("an Oh patient's red cells come from Oh donors anywhere and from nobody else, and the administrators hear at once", async () => {
  const [town, admin] = [world.town(), await world.administrator()];
  const ordinary = await town.donor({ bloodGroup: 'O-' });
  const far = await markedOh(await town.donor(FAR));
  const staysClose = await markedOh(await town.donor(FAR));
  await staysClose.call('updatePreferences', { maxDistanceKm: 25 });
  await world.settle();

  const { rid, requester } = await town.request({ ...OH, anyGroup: true });

  expect(await requester.call('getRequest', { rid })).toMatchObject({
    bombay: true,
    anyGroup: false,
  });
  const [alert] = await world.mailsTo(far, `/ATD/${rid}`);
  expect(alert?.subject).toContain('O+ Bombay (Oh) red cells');
  expect(await world.wasAlerted(ordinary, rid)).toBe(false);
  expect(await world.wasAlerted(staysClose, rid)).toBe(false);
  expect(await world.mailsTo(admin, 'rare-donor registry')).toHaveLength(1);
  expect([await ridsNear(far), await ridsNear(ordinary)]).toEqual([[rid], []]);
  expect(await ordinary.call('accept', { rid })).toMatchObject({ code: 'BLOOD_UNFIT' });
  expect(await far.call('accept', { rid })).toMatchObject({ code: 'OPEN' });

  const newcomer = await markedOh(await town.donor(FAR));
  await requester.call('amendRequest', { rid, bloodUnit: 2 });
  expect(await world.wasAlerted(newcomer, rid)).toBe(true);
  await requester.call('cancelRequest', { rid });
});

test('an Oh donor is kept from every other request', async () => {
  const town = world.town();
  const ordinary = await town.donor({ bloodGroup: 'O+' });
  const rare = await markedOh(await town.donor());

  for (const form of [
    { bloodGroup: 'O+', bloodType: 'WHOLE BLOOD' },
    { bloodGroup: 'A+', anyGroup: true },
    { ...OH, bloodType: 'SDP' },
  ]) {
    const { rid } = await town.request(form);
    expect([await world.wasAlerted(ordinary, rid), await world.wasAlerted(rare, rid)]).toEqual([
      true,
      false,
    ]);
    expect(await rare.call('accept', { rid })).toMatchObject({ code: 'KEPT_FOR_BOMBAY' });
  }
  expect(await ridsNear(rare)).toEqual([]);
});

test('a patient found to be Oh later loses their O pledges, and an Rh-negative one gets Rh-negative Oh blood', async () => {
  const [town, admin] = [world.town(), await world.administrator()];
  const ordinary = await town.donor({ bloodGroup: 'O-' });
  const positive = await markedOh(await town.donor(FAR));
  const negative = await markedOh(await town.donor(FAR), 'O-');
  const { rid, requester } = await town.request({ bloodGroup: 'O-', bloodType: 'DRC' });
  await ordinary.call('accept', { rid });

  const amended = await requester.call('amendRequest', { rid, bombay: true });

  expect(amended.pledges.map(({ status }) => status)).toEqual(['released']);
  expect([await world.wasAlerted(positive, rid), await world.wasAlerted(negative, rid)]).toEqual([
    false,
    true,
  ]);
  expect(await world.mailsTo(admin, 'rare-donor registry')).toHaveLength(1);

  await negative.call('accept', { rid });
  await negative.call('correctBloodGroup', { bloodGroup: 'O-', bombay: false });
  await world.settle();
  const { pledges } = await requester.call('getRequest', { rid });
  expect(pledges.map(({ status }) => status)).toEqual(['released', 'released']);
});

test('only group O can be marked Oh, and a verified O still can', async () => {
  const town = world.town();
  const donor = await town.donor({ bloodGroup: 'O+' });
  const { rid, requester } = await town.request({ ...OH, bloodType: 'SDP' });
  const refusals = [
    await donor.send('requestBlood', requestForm({ ...OH, bloodGroup: 'A+' }), await jpegFile()),
    await requester.send('amendRequest', { rid, bloodGroup: 'B+' }),
    await donor.send('correctBloodGroup', { bloodGroup: 'A+', bombay: true }),
  ];
  for (const { body } of refusals)
    expect(body).toMatchObject({ fieldCodes: { bombay: 'bombayIsO' } });

  const { uid } = await donor.call('getMyAccount');
  await world
    .database('veer')
    .collection<{ _id: string }>('profiles')
    .updateOne({ _id: uid }, { $set: { bloodGroupVerified: true } });
  await markedOh(donor);
  expect(await donor.call('getProfile')).toMatchObject({
    details: { bombay: true, bloodGroupVerified: true },
  });
  const regrouped = await donor.send('correctBloodGroup', { bloodGroup: 'O-', bombay: true });
  expect(regrouped.body).toMatchObject({ code: 'GROUP_VERIFIED' });
});

test('a group that is typed as Oh brings the mark with it', async () => {
  const { rid, requester } = await world.town().request({ bloodGroup: 'Oh +ve', bloodType: 'DRC' });

  expect(await requester.call('getRequest', { rid })).toMatchObject({
    bloodGroup: 'O+',
    bombay: true,
  });
  await requester.call('cancelRequest', { rid });
});
