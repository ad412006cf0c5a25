import { button } from '../support/steps';
import { fillShortRequest } from '../support/steps.js';
import type { Row } from './row';
import { seenBy } from './scene';

const given = seenBy('requester');

export default [
  { screen: 'bloodRequest', shows: "I'm the Patient" },
  {
    screen: 'bloodRequest',
    state: 'errors',
    roles: ['member'],
    act: (page) => button(page, 'Send the request').click(),
    shows: 'There is a problem',
  },
  { screen: 'emergency', shows: "Patient's blood group" },
  {
    screen: 'emergency',
    state: 'address',
    roles: ['visitor'],
    act: (page) =>
      fillShortRequest(page, { pincode: '560002', city: '' }).then(() =>
        button(page, 'Continue').click(),
      ),
    shows: 'Step 2 of 2',
  },
  { screen: 'myRequests', given, shows: /Blood for Test Patient|You have not asked/ },
  { screen: 'request', given, shows: 'Your donors' },
  {
    screen: 'request',
    state: 'confirming',
    roles: ['member'],
    given,
    act: (page) => button(page, 'Donated').click(),
    shows: 'Confirm donation',
  },
  { screen: 'amendRequest', given, shows: 'No change' },
  { screen: 'addNeed', given, shows: 'How many units?' },
  { screen: 'need', given, shows: 'These groups can give' },
  {
    screen: 'need',
    state: 'ended',
    roles: ['visitor'],
    given: seenBy('asked', 'ended'),
    shows: 'no longer needed',
  },
  { screen: 'newcomerYes', roles: ['visitor'], given, shows: 'About you' },
  { screen: 'centres', given: async () => ({ search: '?pincode=560002' }), shows: 'Call first.' },
] satisfies Row[];
