import { addStaff, approvedPartner } from '@veersetu/testing/applications';
import { someCases } from '@veersetu/testing/cases';
import { requestForm, somePerson } from '@veersetu/testing/members';
import { button } from '../support/steps.js';
import { shared, type Row } from './row.js';

const desk = shared(async (system) => {
  const admin = await system.administrator();
  const [member, night, invited, family] = [
    await system.members.donor({ name: 'Test Coordinator' }),
    await system.members.donor({ name: 'Test Volunteer' }),
    await system.members.donor(),
    await system.members.donor(),
  ];
  const { partnerId } = await approvedPartner(member, admin, { org: 'Test Night Helpline' });
  await addStaff(member, partnerId, night);
  for (const { email } of [invited, somePerson()])
    await member.call('inviteStaff', { partnerId, email });
  await member.call('setTakesRequests', { partnerId, takesRequests: true });
  await system.services.call('addGeneratedCases', {
    partnerId,
    cases: someCases(night.uid, 120, 14),
  });

  const { rid } = await member.call(
    'fileRequest',
    requestForm({ partnerId, bloodUnit: 2, patientName: 'Desk Patient' }),
  );
  await (await system.members.donor({ name: 'Kiran Shetty' })).call('accept', { rid });
  for (const [name, phone] of [
    ['Listed Donor', '7000000001'],
    ['सूची का रक्तदाता', '7000000002'],
  ])
    await member.call('addContact', { partnerId, name, phone, bloodGroup: 'B+', agreed: true });
  await member.call('updateCase', {
    partnerId,
    rid,
    owner: night.uid,
    note: 'Ask for the duty doctor.',
  });
  const { familyLink } = await member.call('makeFamilyLink', { partnerId, rid });
  const own = await family.requestBlood({ patientName: 'Handed Patient' });
  await family.call('handToHelpline', { rid: own, partnerId });
  return {
    member,
    invited,
    family,
    own,
    params: { partnerId, rid, token: familyLink.split('/').at(-1)! },
  };
});

const tab = (name: string, shows: Row['shows'], more?: Partial<Row>): Row => ({
  screen: 'partner',
  state: name,
  roles: ['member'],
  given: async (system) => ({ ...(await desk(system)), search: `?tab=${name}` }),
  shows,
  ...more,
});

export default [
  tab('cases', 'Desk Patient'),
  tab('cases', 'Who takes over?', {
    state: 'handover',
    act: (page) => button(page, 'Hand over').click(),
  }),
  tab('contacts', 'Listed Donor'),
  tab('report', 'Found in stock'),
  tab('staff', 'Test Volunteer'),
  tab('camps', 'No camps are planned'),
  tab('audit', 'Filed a case'),
  {
    screen: 'workspace',
    roles: ['member'],
    given: async (system) => ({ member: (await desk(system)).invited }),
    shows: 'invites you to join its staff',
  },
  {
    screen: 'case',
    state: 'ringing',
    roles: ['member'],
    given: desk,
    async act(page) {
      await button(page, 'Start ringing').click();
      await button(page, 'Record the answer').first().click();
    },
    shows: 'Wrong number',
  },
  { screen: 'newCase', roles: ['member'], given: desk, shows: 'Needed within (hours)' },
  { screen: 'case', roles: ['member'], given: desk, shows: 'Ask for the duty doctor.' },
  {
    screen: 'case',
    state: 'closing',
    roles: ['member'],
    given: desk,
    act: (page) => button(page, 'Close the request').click(),
    shows: 'The patient died',
  },
  { screen: 'family', roles: ['visitor'], given: desk, shows: 'Kiran' },
  {
    screen: 'request',
    state: 'with a helpline',
    roles: ['member'],
    given: (system) =>
      desk(system).then(({ family, own }) => ({ member: family, params: { rid: own } })),
    shows: 'Handed to Test Night Helpline',
  },
  {
    screen: 'dashboard',
    state: 'report',
    roles: ['admin'],
    given: (system) => desk(system).then(() => ({ search: '?tab=report' })),
    shows: 'Found in stock',
  },
  {
    screen: 'dashboard',
    state: 'cases',
    roles: ['admin'],
    given: (system) => desk(system).then(() => ({ search: '?q=memorial' })),
    shows: 'Test Night Helpline',
  },
] satisfies Row[];
