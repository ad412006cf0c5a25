import { describe, expect, test } from '@jest/globals';
import { DAY, HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { jpegFile } from '@veersetu/testing/files';
import { Member, requestForm } from '@veersetu/testing/members';
import * as fc from 'fast-check';
import { NO_PRINTING, useWorld } from './support/world.js';

const world = useWorld(NO_PRINTING);

const PLASMA = { bloodType: 'PLASMA DONATION', bloodUnit: 1 };

describe("a patient's needs", () => {
  test('the same component can be asked for again, once it has been given or cancelled', async () => {
    const town = world.town();
    const donor = await town.donor();
    const { requester, rid } = await town.request();
    const again = { rid, bloodType: 'WHOLE BLOOD', bloodUnit: 1 };
    expect((await requester.send('addNeed', again)).body.fieldCodes).toEqual({
      bloodType: 'sameComponent',
    });

    await donor.call('accept', { rid });
    await requester.call('confirmDonation', {
      rid,
      id: (await requester.call('getRequest', { rid })).pledges[0]!.id,
    });
    const second = await requester.call('addNeed', again);
    await requester.call('amendRequest', { rid: second.rid, hospitalName: 'Later Hospital' });
    expect((await requester.call('cancelRequest', { rid: second.rid })).mayAddNeed).toBe(true);
    expect(await requester.call('addNeed', again)).toMatchObject({
      status: 'open',
      hospitalName: 'Later Hospital',
    });
  });

  test('the hospital, phone and group change for all of them, and their donors are told', async () => {
    const town = world.town();
    const donor = await town.donor({ bloodGroup: 'AB+' });
    const { requester, rid } = await town.request();
    const plasma = await requester.call('addNeed', { rid, ...PLASMA });
    await donor.call('accept', { rid: plasma.rid });

    const details = { hospitalName: 'Other Hospital', phoneNumber: '8111111111', bloodGroup: 'A+' };
    await requester.call('amendRequest', { rid, ...details, bloodUnit: 3 });
    expect(await requester.call('getRequest', { rid: plasma.rid })).toMatchObject({
      ...details,
      units: 1,
    });
    expect((await donor.call('getDonorStatus')).pledge!.details).toMatchObject({
      h: 'Other Hospital',
      cn: '8111111111',
      bg: 'A+',
    });
    expect(await world.mailsTo(donor, 'has changed')).toHaveLength(1);
    expect(await requester.call('getCase', { rid })).toMatchObject({
      differ: false,
      items: [{ rid }, { rid: plasma.rid }],
    });
  });

  test('one cannot be amended into a component that is already open', async () => {
    const { requester, rid } = await world.town().request();
    await requester.call('addNeed', { rid, ...PLASMA });
    expect(
      (await requester.send('amendRequest', { rid, bloodType: 'FFP' })).body.fieldCodes,
    ).toEqual({ bloodType: 'sameComponent' });
  });

  test('a need that is added during an amendment does not keep the old details', async () => {
    const { requester, rid } = await world.town().request();
    await Promise.all([
      requester.call('addNeed', { rid, ...PLASMA }),
      requester.call('amendRequest', { rid, hospitalName: 'Other Hospital' }),
    ]);
    expect((await requester.call('getCase', { rid })).items.map((it) => it.hospitalName)).toEqual([
      'Other Hospital',
      'Other Hospital',
    ]);
  });
});

describe('any sequence of what families, donors and time do', () => {
  const COMPONENTS = ['WHOLE BLOOD', 'DRC', 'PLASMA DONATION'];
  const hours = fc.constantFrom(1, 3, 5, 20);
  const step = fc.record({
    act: fc.constantFrom(
      'yes',
      'yes',
      'yes',
      'yes',
      'no',
      'confirm',
      'confirm',
      'add',
      'add',
      'deadline',
      'move',
      'rename',
      'cancel',
      'wait',
      'wait',
      'file',
    ),
    need: fc.nat(9),
    donor: fc.nat(4),
    component: fc.constantFrom(...COMPONENTS),
    hours,
  });
  const seen = new Set<string>();

  test.each([1, 2, 3, 4, 5])(
    'keeps the four promises, from seed %i',
    async (seed) => {
      const steps = await fc.sample(step, { seed, numRuns: 30, unbiased: true });
      const towns = [world.town(), world.town()] as const;
      const donors = [...(await towns[0].donors(4)), await towns[1].donor()];
      const first = await towns[0].request({ neededBy: world.clock.in(4 * HOUR) });
      const family = first.requester;
      // The model: each need's case, when each family member last added one, and what each donor agreed to and gave.
      const caseOf = new Map([[first.rid, first.rid]]);
      const added: number[] = [];
      const agreed = new Map<string, { arriveBy: string; pinCode: string }>();
      const alertsWhenGave = new Map<Member, number>();
      const alertsTo = (donor: Member) =>
        world
          .database('request')
          .collection('alerts')
          .countDocuments({ uid: donor.uid, sentAt: { $ne: null } });
      const readAll = async () => (await family.call('listRequests', { limit: 100 })).items;

      let needs = await readAll();
      for (const { act, need: nth, donor: who, component, hours } of steps) {
        const open = needs.filter(({ status }) => status === 'open');
        const pool = act === 'add' || open.length === 0 ? needs : open;
        const need = pool[nth % pool.length]!;
        const [{ rid }, donor, time] = [need, donors[who]!, world.clock.in(hours * HOUR)];

        if (act === 'file') {
          const reply = await family.call(
            'requestBlood',
            requestForm({ pinCode: towns[0].pincode, bloodType: component, neededBy: time }),
            await jpegFile(),
          );
          if ('rid' in reply) caseOf.set(reply.rid, reply.rid);
          seen.add(reply.code);
        } else if (act === 'add') {
          const isOpen = open.some(
            (it) => caseOf.get(it.rid) === caseOf.get(rid) && it.bloodType === component,
          );
          const isSpent = added.filter((at) => at > Number(world.clock.now()) - DAY).length >= 3;
          const { status, body } = await family.send('addNeed', {
            rid,
            bloodType: component,
            bloodUnit: 1,
            neededBy: time,
          });
          // A family with a need can always ask.
          expect(status).toBe(isOpen ? 400 : isSpent ? 429 : 201);
          if (status === 201) {
            caseOf.set(body.rid, caseOf.get(rid)!);
            added.push(Number(world.clock.now()));
          }
        } else if (act === 'yes') {
          const { body } = await donor.send('accept', { rid, arriveBy: time });
          if (body.code === 'OPEN')
            agreed.set(rid + donor.person.name, { arriveBy: time, pinCode: need.pinCode });
        } else if (act === 'confirm') {
          const pledge = need.pledges.find(({ status }) => status === 'pledged');
          if (pledge) {
            await family.call('confirmDonation', { rid, id: pledge.id });
            const giver = donors.find(({ person }) => person.name === pledge.name)!;
            alertsWhenGave.set(giver, await alertsTo(giver));
          }
        } else if (act === 'no') await donor.call('decline', { rid });
        else if (act === 'cancel') await family.send('cancelRequest', { rid });
        else if (act === 'deadline') await family.send('amendRequest', { rid, neededBy: time });
        else if (act === 'move')
          await family.send('amendRequest', { rid, pinCode: towns[who % 2]!.pincode });
        else if (act === 'rename')
          await family.send('amendRequest', {
            rid,
            patientName: `Patient ${who}`,
            phoneNumber: `810000000${who}`,
          });
        else world.clock.advance(hours * HOUR + MINUTE);

        await world.settle();
        needs = await readAll();
        for (const { rid, state, pledges, neededBy, pinCode, units, unitsGiven } of needs) {
          seen.add(state);
          for (const { status, late, unconfirmed } of pledges)
            seen.add(late ? 'late' : unconfirmed ? 'unconfirmed' : status);
          if (state !== 'covered') continue;
          const inTime = pledges.filter(({ status, name }) => {
            const word = agreed.get(rid + name)!;
            return status === 'pledged' && word.arriveBy <= neededBy && word.pinCode === pinCode;
          });
          expect(inTime.length).toBeGreaterThanOrEqual(units - unitsGiven);
        }
        const stillOpen = needs.filter(({ status }) => status === 'open');
        for (const siblings of Map.groupBy(stillOpen, (it) => caseOf.get(it.rid)).values()) {
          expect(
            new Set(
              siblings.map((it) =>
                [it.patientName, it.phoneNumber, it.pinCode, it.cityName].join(),
              ),
            ).size,
          ).toBe(1);
        }
        // No sequence lasts as long as the shortest rest.
        for (const [giver, alerts] of alertsWhenGave) expect(await alertsTo(giver)).toBe(alerts);
      }
    },
    180_000,
  );

  test('and those sequences reach what the promises are about', () => {
    expect([...seen]).toEqual(
      expect.arrayContaining([
        'covered',
        'overdue',
        'fulfilled',
        'cancelled',
        'late',
        'unconfirmed',
        'lapsed',
        'withdrawn',
        'donated',
        'SUBMITTED',
        'TOO_SOON',
      ]),
    );
  });
});
