import { dayOf } from '@veersetu/domain/time/days';
import {
  approvedCampaign,
  approvedPartner,
  campForm,
  organizationForm,
} from '@veersetu/testing/applications';
import type { BuiltSystem } from '@veersetu/testing/built-system';
import { expectCode } from '@veersetu/testing/client';
import { nextTown } from '@veersetu/testing/towns';
import { button, choose } from '../support/steps';
import { shared, type Row } from './row';

const ROSTER = 'Name,Phone,Hb\nSita Devi,9876500002,13\nRavi Kumar,12345,14';

const scene = shared(async (system) => {
  const town = nextTown();
  const [admin, member] = await Promise.all([system.administrator(), system.members.donor(town)]);
  const form = { campDate: dayOf(new Date()), pin: town.pincode, city: town.city };
  const { vid } = await approvedPartner(member, admin);
  const campId = await approvedCampaign(member, admin, form);
  await member.call('addWalkIn', {
    campId,
    name: 'Meera Nair',
    phone: '9876500001',
    bloodGroup: 'O-',
  });
  const pending = {
    organization: await member.call('registerOrganization', organizationForm()),
    camp: await member.call('registerCamp', campForm(form)),
    volunteer: await member.call('registerCamp', campForm({ ...form, orgerType: 'VOLUNTEER' })),
  };
  return { member, pending, params: { vid, id: campId } };
});

const deciding = (kind: 'organization' | 'camp' | 'volunteer') => async (system: BuiltSystem) => ({
  params: { rid: expectCode((await scene(system)).pending[kind], 'SUBMITTED').rid },
});

export default [
  { screen: 'registerOrganization', shows: 'Sanstha Aadhaar' },
  { screen: 'registerCamp', shows: 'Where and when' },
  { screen: 'applications', roles: ['member'], given: scene, shows: 'Open the workspace' },
  { screen: 'decideOrganization', given: deciding('organization'), shows: '0123456789012345' },
  { screen: 'decideCamp', given: deciding('camp'), shows: 'Test Blood Centre' },
  { screen: 'decideVolunteer', given: deciding('volunteer'), shows: 'Test Organizer' },
  { screen: 'verifyOrganization', given: scene, shows: 'Verified partner' },
  { screen: 'camps', given: scene, shows: 'Show the map' },
  { screen: 'camp', given: scene, shows: 'I will come' },
  {
    screen: 'campDesk',
    given: scene,
    act: async (page) => {
      const roster = { name: 'roster.csv', mimeType: 'text/csv', buffer: Buffer.from(ROSTER) };
      await page.locator('input[type=file]').setInputFiles(roster);
      await choose(page, 'Yes, all of them gave');
      await button(page, 'See what it will do').click();
    },
    shows: 'Confirm 1 donation',
  },
  { screen: 'contact', shows: 'Contact information' },
  { screen: 'report', shows: 'Swipe the image' },
] satisfies Row[];
