import { describe, expect, test } from '@jest/globals';
import { DAY, HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { jpegFile } from '@veersetu/testing/files';
import { useWorld } from './support/world.js';

const world = useWorld();

describe('amending', () => {
  test('more units resume the search, and alert nobody twice', async () => {
    const town = world.town();
    const [pledger, silent] = await town.donors(2);
    const { requester, rid } = await town.request();
    await world.settle();
    await pledger!.call('accept', { rid });
    const latecomer = await town.donor();
    expect(await world.wasAlerted(latecomer, rid)).toBe(false);

    expect(await requester.call('amendRequest', { rid, bloodUnit: 3 })).toMatchObject({ units: 3 });
    for (const donor of [pledger!, silent!, latecomer]) {
      const mails = await world.mailsTo(donor, `/ATD/${rid}`);
      expect(mails.filter(({ subject }) => subject.includes('needed at'))).toHaveLength(1);
    }
    expect(await world.mailsTo(pledger!, 'has changed')).toEqual([]);
  });

  test('another hospital moves the search, and is told to those who pledged', async () => {
    const [here, there] = [world.town(), world.town()];
    const [pledger, distant] = [await here.donor(), await there.donor()];
    const { requester, rid } = await here.request({ bloodUnit: 2 });
    await pledger.call('accept', { rid });
    const moved = { hospitalName: 'Other Hospital', pinCode: there.pincode, cityName: there.city };
    await requester.call('amendRequest', { rid, ...moved }, await jpegFile());
    await requester.call('amendRequest', { rid, ...moved, patientName: 'Test Patient' });

    expect(await world.wasAlerted(distant, rid)).toBe(true);
    const told = await world.mailsTo(pledger, 'has changed');
    expect(told.map(({ text }) => text.includes('Other Hospital'))).toEqual([true]);
  });

  test('another group releases the pledges that no longer fit, and only those', async () => {
    const town = world.town();
    const [unfit, universal] = [await town.donor(), await town.donor({ bloodGroup: 'O-' })];
    const { requester, rid } = await town.request({ bloodType: 'DRC', bloodUnit: 2 });
    for (const donor of [unfit, universal]) await donor.call('accept', { rid });
    const { pledges } = await requester.call('amendRequest', { rid, bloodGroup: 'A+' });

    expect(pledges.map(({ status }) => status)).toEqual(['released', 'pledged']);
    expect(await world.mailsTo(unfit, 'Please do not travel')).toHaveLength(1);
    expect((await unfit.call('getDonorStatus')).pledge).toBeNull();
  });

  test('with a bad field changes nothing', async () => {
    const { requester, rid } = await world.town().request();
    const reply = await requester.send('amendRequest', {
      rid,
      bloodUnit: 9,
      hospitalName: 'Other',
    });
    expect(reply).toMatchObject({ status: 400, body: { fieldCodes: { bloodUnit: 'units' } } });
    expect((await requester.call('getRequest', { rid })).hospitalName).toBe('Test Hospital');
  });
});

describe('ending', () => {
  test('cancelling tells each pledged donor once, frees them, and closes the request', async () => {
    const town = world.town();
    const [pledger, late] = await town.donors(2);
    const { requester, rid } = await town.request();
    await pledger!.call('accept', { rid });
    for (let repeat = 0; repeat < 2; repeat++) {
      expect((await requester.call('cancelRequest', { rid })).status).toBe('cancelled');
    }

    expect(await world.mailsTo(pledger!, 'No longer needed')).toHaveLength(1);
    expect(await late!.call('accept', { rid })).toEqual({
      message: 'CLOSED',
      code: 'REQUEST_ENDED',
    });
    expect((await late!.call('decline', { rid })).message).toBe('CLOSED');
    expect((await requester.send('amendRequest', { rid, bloodUnit: 2 })).status).toBe(409);
    expect((await pledger!.call('accept', { rid: (await town.request()).rid })).message).toBe(
      'OPEN',
    );
  });

  test('a request expires 48 hours after its deadline, unless that is put off', async () => {
    const neededBy = world.clock.in(HOUR);
    const [left, extended] = [
      await world.town().request({ neededBy }),
      await world.town().request({ neededBy }),
    ];
    const statuses = () =>
      Promise.all(
        [left, extended].map(
          async ({ rid }) => (await world.visitor.call('getNeed', { rid })).status,
        ),
      );

    await world.pass(49 * HOUR - 2 * MINUTE);
    expect(await statuses()).toEqual(['open', 'open']);
    await extended.requester.call('amendRequest', {
      rid: extended.rid,
      neededBy: world.clock.in(DAY),
    });
    await world.pass(3 * MINUTE);
    expect(await statuses()).toEqual(['expired', 'open']);
    expect(await world.mailsTo(left.requester, 'has expired')).toHaveLength(1);
  });
});
