import { button, field } from '../support/steps';
import type { Row } from './row';
import { scene, seenBy } from './scene';

const roles: Row['roles'] = ['member'];

export default [
  { screen: 'accept', given: seenBy('asked'), shows: 'Before you say yes' },
  {
    screen: 'accept',
    state: 'pre-screen',
    roles,
    given: seenBy('asked'),
    async act(page) {
      await button(page, 'Something may apply: check it').click();
      await field(page, 'What applies to you?').selectOption('Fever');
    },
    shows: 'Please wait until it is over',
  },
  {
    screen: 'acceptByQuery',
    given: async (system) => ({
      ...(await seenBy('asked')(system)),
      search: `?r=${(await scene(system)).rid}`,
    }),
    shows: 'Before you say yes',
  },
  { screen: 'accept', state: 'pledged', roles, given: seenBy('coming'), shows: 'Add to calendar' },
  {
    screen: 'accept',
    state: 'closed',
    roles,
    given: seenBy('asked', 'ended'),
    shows: 'The form has been closed',
  },
  {
    screen: 'decline',
    given: async (system) => ({
      ...(await seenBy('asked')(system)),
      search: new URL((await scene(system)).alert.link('/DTD/')).search,
    }),
    shows: "You don't want to donate",
  },
  { screen: 'donor', given: seenBy('asked'), shows: 'When you can next give' },
  { screen: 'donor', state: 'pledged', roles, given: seenBy('coming'), shows: 'You said yes' },
  { screen: 'donor', state: 'resting', roles, given: seenBy('gave'), shows: 'Confirmed' },
  { screen: 'rapidPass', shows: 'Blood-group certificate' },
  {
    screen: 'certificate',
    given: seenBy('gave'),
    act: (page) => button(page.getByRole('dialog'), 'OK').click(),
    shows: 'Download PDF',
  },
  { screen: 'verifyDonor', given: seenBy('gave'), shows: 'NUMBER OF DONATION' },
] satisfies Row[];
