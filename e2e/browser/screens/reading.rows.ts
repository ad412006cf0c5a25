import type { Row } from './row';

export default [
  { screen: 'about', shows: 'Test Provider builds' },
  {
    screen: 'eligibility',
    async act(page) {
      for (const summary of await page.locator('summary').all()) await summary.click();
    },
    shows: 'once 12 months have passed',
  },
  { screen: 'awareness', shows: 'Universal red cell donor' },
  { screen: 'sickleCell', shows: 'Join VeerSetu' },
  { screen: 'technicalContact', shows: 'help@example.org' },
  { screen: 'credits', shows: 'GeoNames' },
  {
    screen: 'go',
    roles: ['visitor'],
    given: () => Promise.resolve({ search: '?p=credits' }),
    shows: 'GeoNames',
  },
  { screen: 'dashboard', state: 'near me', roles: ['member'], shows: 'Blood centres near 560001' },
] satisfies Row[];
