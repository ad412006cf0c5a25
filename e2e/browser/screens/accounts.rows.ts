import { button, field } from '../support/steps';
import { shared, type Row } from './row';
import { seenBy } from './scene';

const newcomer = shared(async ({ members }) => ({ member: await members.newcomer() }));
const anyToken = async () => ({ params: { token: 'any' } });

const resetLink = shared(async (system) => {
  const member = await system.members.newcomer();
  await member.call('requestPasswordReset', { userName: member.person.userName });
  const mail = await system.mail.waitFor(member.email, '/reset/');
  return { params: { token: mail.tokenAfter('/reset/') } };
});

export default [
  { screen: 'login', roles: ['visitor'], shows: 'Ask for blood' },
  { screen: 'signUp', shows: 'Become a donor' },
  { screen: 'join', roles: ['visitor'], shows: 'You can always say no' },
  { screen: 'codeLogin', shows: 'Send me a code' },
  { screen: 'resetRequest', shows: 'Send Link' },
  { screen: 'recoverUsername', shows: 'Send Mail' },
  {
    screen: 'recoverUsername',
    state: 'sent',
    roles: ['visitor'],
    act: (page) =>
      field(page, 'Email address')
        .fill('nobody@example.org')
        .then(() => button(page, 'Send Mail').click()),
    shows: 'Check your email',
  },
  { screen: 'setPassword', given: resetLink, shows: 'Your username is' },
  { screen: 'confirmEmail', given: anyToken, shows: 'Use this address' },
  { screen: 'unsubscribe', given: anyToken, shows: 'Stop alerts' },
  { screen: 'home', given: seenBy('requester'), shows: 'How it works' },
  { screen: 'home', state: 'signed out', roles: ['visitor'], shows: 'Invalid access detected' },
  { screen: 'profile', shows: 'About Me' },
  {
    screen: 'profile',
    state: 'incomplete',
    roles: ['member'],
    given: newcomer,
    shows: 'Full name',
  },
  { screen: 'notFound', shows: 'We cannot find this page' },
  {
    screen: 'notFound',
    state: 'menu',
    roles: ['member'],
    act: (page) => button(page, 'Menu').click(),
    shows: 'Logout',
  },
] satisfies Row[];
