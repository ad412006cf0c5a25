import type { Page } from '@playwright/test';
import { after, DAY } from '@veersetu/domain/time/durations';
import { approvedPartner } from '@veersetu/testing/applications';
import { linkNewCentre } from '@veersetu/testing/centres';
import { expectCode } from '@veersetu/testing/client';
import { nextTown } from '@veersetu/testing/towns';
import { button, choose } from '../support/steps';
import { shared, type Row } from './row';

const CENTRE = 'Test Janata Blood Centre';

/** A centre with a patient's request, one to claim, an appeal, and a donor in each state. */
const centre = shared(async (system) => {
  const town = nextTown();
  const donor = (name: string) => system.members.donor({ ...town, name });
  const [admin, officer, family, another] = await Promise.all([
    system.administrator(),
    system.members.donor(),
    system.members.newcomer(town),
    system.members.newcomer(town),
  ]);
  const [gave, booked, deferred, asked] = await Promise.all([
    donor('Test Donor'),
    donor('परीक्षण रक्तदाता'),
    donor('Test Deferred'),
    donor('Test Veer'),
  ]);
  const { partnerId } = await approvedPartner(officer, admin);
  await linkNewCentre(admin, partnerId, CENTRE, town.pincode);
  const hours = { opens: '09:00', closes: '17:00', days: [1, 2, 3, 4, 5, 6] };
  const details = { phone: '020 2222 3333', directions: 'Gate 2, first floor' };
  await officer.call('setCentreDetails', { partnerId, ...hours, ...details });
  const neededBy = after(new Date(), 4 * DAY).toISOString();
  const wanted = { partnerId, bloodGroup: 'B+', bloodUnit: 15, neededBy };
  const { rid: appeal } = await officer.call('openAppeal', wanted);
  const rid = await family.requestBlood({ hospitalName: CENTRE, bloodUnit: 2 });
  await another.requestBlood({ hospitalName: 'Janta hospital', bloodGroup: 'AB-' });

  const arrive = ({ name, phone }: { name: string; phone: string }) =>
    officer.call('addCounterWalkIn', { partnerId, name, phone });
  expectCode(await gave.call('accept', { rid }), 'OPEN');
  expectCode(await booked.call('accept', { rid: appeal }), 'OPEN');
  await arrive(booked.person);
  await officer.call('confirmDonation', {
    rid,
    id: (await arrive(gave.person)).id,
    bagNumber: 'B-101',
  });
  const { id } = await arrive(deferred.person);
  await officer.call('turnAwayCounterWalkIn', { partnerId, id, deferredUntil: 'permanent' });
  return { officer, booked, deferred, asked, params: { partnerId, rid: appeal } };
});

const seenBy = (who: 'officer' | 'booked' | 'deferred' | 'asked', search = '') =>
  ({
    roles: ['member'],
    given: async (system) => {
      const { params, ...people } = await centre(system);
      return { member: people[who], params, search };
    },
  }) satisfies Partial<Row>;

const tab = (name: string) => ({
  screen: 'partner' as const,
  ...seenBy('officer', `?tab=${name}`),
});
const press = (name: string) => (page: Page) => button(page, name).first().click();

export default [
  { ...tab('counter'), state: 'counter', shows: 'Your centre has deferred them permanently' },
  {
    ...tab('counter'),
    state: 'counter defer',
    act: async (page) => {
      await press('Deferred')(page);
      await choose(page, 'Until a day');
    },
    shows: 'Can give again from',
  },
  { ...tab('centre'), state: 'centre', shows: 'Are these yours?' },
  { ...tab('centre'), state: 'centre hours', act: press('Change'), shows: 'asked to ring first' },
  {
    ...tab('appeals'),
    state: 'appeals',
    act: (page) => page.getByText('Who is coming').click(),
    shows: 'Call +91',
  },
  { ...tab('appeals'), state: 'new appeal', act: press('Start an appeal'), shows: 'Last day' },
  { ...seenBy('asked'), screen: 'need', state: 'appeal', roles: ['visitor'], shows: 'is low on' },
  { ...seenBy('asked'), screen: 'accept', state: 'appeal', shows: 'When will you come?' },
  { ...seenBy('booked'), screen: 'donor', state: 'appeal', shows: 'give your name at the counter' },
  { ...seenBy('deferred'), screen: 'donor', state: 'deferred', shows: 'Ask the centre' },
  {
    screen: 'dashboard',
    roles: ['admin'],
    state: 'deferred member',
    given: async (system) => ({
      search: `?tab=members&member=${(await centre(system)).deferred.uid}`,
    }),
    shows: 'Deferred by a blood centre',
  },
] satisfies Row[];
