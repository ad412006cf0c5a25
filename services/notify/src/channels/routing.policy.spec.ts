import { expect, test } from '@jest/globals';
import { alertRoutes, noticeRoutes } from './routing.policy.js';

const BOTH = {
  hasEmail: true,
  phoneProved: true,
  hasPushDevice: false,
  smsOffered: true,
  whatsapp: false,
};

// prettier-ignore
test.each([
  ['both contacts, and no choice made', {}, 'mail', 'mail>sms'],
  ['only a number', { hasEmail: false }, 'sms', 'sms'],
  ['a typed number with SMS on', { phoneProved: false, sms: true }, 'sms mail', 'mail'],
  ['SMS and mail on', { sms: true }, 'sms mail', 'mail sms'],
  ['WhatsApp alone', { whatsapp: true, mail: false }, 'whatsapp>sms', 'whatsapp>sms>mail'],
  ['WhatsApp and SMS on', { hasEmail: false, whatsapp: true }, 'whatsapp sms', 'whatsapp>sms'],
  ['only a number, and all turned off', { hasEmail: false, sms: false }, 'sms', 'sms'],
  ['only a number, and push alone', { hasEmail: false, sms: false, hasPushDevice: true }, 'push', 'sms'],
  ['SMS alone, and no provider any more', { sms: true, mail: false, smsOffered: false }, 'mail', 'mail'],
])('a member with %s', (_, given, alerts, notices) => {
  const shown = (routes: string[][]) => routes.map((route) => route.join('>')).join(' ');
  const member = { ...BOTH, ...given };
  expect([shown(alertRoutes(member)), shown(noticeRoutes(member))]).toEqual([alerts, notices]);
});
