import { textFile } from '@veersetu/testing/files';
import { somePerson } from '@veersetu/testing/members';
import {
  applyAsOrganization,
  checkDonorsFile,
  donorsCsv,
  plantFailures,
  reportBroker,
} from '../support/console';
import { button } from '../support/steps';
import { shared, type Row } from './row';
import { scene } from './scene';

/** Something in each of the console's lists. */
const desk = shared(async (system) => {
  const { requester } = await scene(system);
  const admin = await system.administrator();
  const member = await system.members.donor();
  await applyAsOrganization(member, 'Pending Test Trust');
  await admin.call('approveOrganization', {
    rid: await applyAsOrganization(await system.members.donor(), 'Approved Test Hospital'),
  });
  await reportBroker(member, 'A man at the gate offered to find donors for money.');
  await plantFailures(system, member);

  const { email, phone } = somePerson();
  const csv = donorsCsv(
    `Test Invited,${email},${phone},B+,05/03/1990,F,302001,Jaipur,15/08/2024`,
    `Test Phoned,,${phone}`,
  );
  const { importId } = await admin.call(
    'importDonors',
    { source: 'Test Trust' },
    textFile(csv, 'a.csv'),
  );
  const links = (await admin.send('exportInvitationLinks', { id: importId })).bytes.toString();
  const mailed = (await system.mail.waitFor(email, '/join/')).tokenAfter('/join/');
  return { requester, mailed, phoned: links.trim().split('/join/')[1] };
});

const tab = (name: string, shows: Row['shows'], more?: Partial<Row>): Row => ({
  screen: 'dashboard',
  state: name,
  roles: ['admin'],
  given: (system) => desk(system).then(() => ({ search: `?tab=${name}` })),
  shows,
  ...more,
});

export default [
  tab('requests', 'Close as false', { act: (page) => button(page, 'Act').first().click() }),
  tab('requests', 'This view is in the audit log', {
    state: 'hospital form',
    async given(system) {
      await (await system.members.newcomer()).requestBlood({ hospitalName: 'Formal Hospital' });
      return { search: '?q=formal' };
    },
    async act(page) {
      await button(page, 'Act').first().click();
      await button(page, "Hospital's form").click();
    },
  }),
  tab('applications', 'Pending Test Trust'),
  tab('messages', 'A man at the gate'),
  tab('members', 'Administrator'),
  tab('members', 'Can request again', {
    state: 'one member',
    given: async (system) => ({
      search: `?tab=members&member=${(await desk(system)).requester.uid}`,
    }),
  }),
  tab('donations', 'Revoke'),
  tab('partners', 'Approved Test Hospital'),
  tab('partners', 'will see the patients', {
    state: 'link to a centre',
    act: (page) => button(page, 'Link to a centre').first().click(),
  }),
  tab('imports', 'Links to pass on'),
  tab('imports', 'Problems in the file', {
    state: 'import plan',
    async act(page) {
      await checkDonorsFile(
        page,
        donorsCsv('Test Planned,planned@example.org,,C+,,,,,15/08/2024', 'Test Unreachable,,12345'),
      );
      await button(page, 'See what it will do').click();
    },
  }),
  tab('imports', 'which comes first?', {
    state: 'columns of an import',
    act: (page) => checkDonorsFile(page, donorsCsv('Test Planned,,9876543210,O+,05/03/1990')),
  }),
  tab('figures', 'Time to first pledge'),
  tab('spending', 'For each donated unit'),
  tab('failures', 'The handler failed'),
  tab('audit', 'Exported invitation links'),
  {
    screen: 'invitation',
    given: async (system) => ({ params: { token: (await desk(system)).mailed } }),
    shows: 'Check your details',
  },
  {
    screen: 'invitation',
    state: 'phone only',
    roles: ['visitor'],
    given: async (system) => ({ params: { token: (await desk(system)).phoned } }),
    shows: 'First, where alerts should go',
  },
] satisfies Row[];
