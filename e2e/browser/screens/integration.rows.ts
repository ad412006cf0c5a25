import { approvedPartner } from '@veersetu/testing/applications';
import { until } from '@veersetu/testing/until';
import { button } from '../support/steps';
import { shared, type Row } from './row';

const given = shared(async (system) => {
  const member = await system.members.donor();
  const { partnerId } = await approvedPartner(member, await system.administrator());
  await until('the partner to be known', async () => {
    const key = await member.send('createApiKey', { partnerId, label: 'Ward system' });
    return key.status === 201;
  });
  return { member, params: { partnerId }, search: '?tab=integration' };
});

export default [
  { screen: 'partner', roles: ['member'], given, shows: 'Ward system' },
  {
    screen: 'partner',
    state: 'new key',
    roles: ['member'],
    given,
    act: async (page) => {
      await button(page, 'Make a key').click();
      await page.getByLabel('Name').fill('Trial');
      await page.getByRole('dialog').getByRole('button', { name: 'Make a key' }).click();
    },
    shows: /vs_test_\w{64}/,
  },
] satisfies Row[];
