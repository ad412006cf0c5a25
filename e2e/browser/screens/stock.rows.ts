import { approvedPartner } from '@veersetu/testing/applications';
import { choose } from '../support/steps';
import { shared, type Row } from './row';

const given = shared(async (system) => {
  const [member, admin] = await Promise.all([system.members.donor(), system.administrator()]);
  const { partnerId } = await approvedPartner(member, admin);
  const [centre] = (await admin.call('listCentres', { pinCode: '560002' })).items;
  await admin.call('linkPartner', { partnerId, centreId: centre!.id });
  const items = [{ bloodGroup: 'B+', bloodType: 'DRC', level: 'available' }];
  await member.call('setStockSignal', { partnerId, items });
  return { member, params: { partnerId }, search: '?tab=stock&pincode=560002' };
});

export default [
  { screen: 'partner', state: 'stock', roles: ['member'], given, shows: 'It is shown until' },
  {
    screen: 'centres',
    state: 'stock',
    roles: ['visitor'],
    given,
    act: (page) => choose(page, 'B+'),
    shows: 'Said by the centre',
  },
] satisfies Row[];
