import { INVITATION_LIFETIME } from '@veersetu/domain/accounts/invitations';
import { ALERT_CAP } from '@veersetu/domain/matching/limits';
import { DAY } from '@veersetu/domain/time/durations';
import { toMember, type Letter } from '../writing/content.js';
import { formatDay } from '../writing/formats.js';
import { consoleWords } from './console-words.js';

const donorInvitation: Letter<{ invitationId: string }> = async (desk, refs) => {
  const { name, source, url, ...to } = await desk.serviceClient.call('describeInvitation', refs);
  const say = consoleWords(to.language);
  return {
    to,
    subject: say('invitation.subject'),
    blocks: [
      say('invitation.greeting', { name }),
      say('invitation.why', { source: source ?? say('invitation.anOrganization') }),
      say('invitation.what', { alerts: ALERT_CAP.alerts, days: ALERT_CAP.period / DAY }),
      { button: { label: say('invitation.action'), url } },
      { note: say('invitation.no', { days: INVITATION_LIFETIME / DAY }) },
    ],
    unsubscribeUrl: url,
  };
};

export const consoleLetters = {
  donorInvitation,

  suspension: toMember((desk, { language, suspended }) => {
    const say = consoleWords(language);
    const topic = suspended ? 'suspended' : 'restored';
    const url = desk.url(suspended ? '/contact/visitor' : '/');
    return {
      subject: say(`${topic}.subject`),
      blocks: [say(`${topic}.text`), { link: { label: say(`${topic}.action`), url } }],
    };
  }),

  donationRevoked: toMember<{ vid: string }>(async (desk, { uid, language }, { vid }) => {
    const { place, date } = await desk.serviceClient.call('describeDonation', { vid });
    const say = consoleWords(language);
    return {
      subject: say('revoked.subject'),
      blocks: [
        say('revoked.text', { place, date: formatDay(date, language) }),
        { link: { label: say('suspended.action'), url: desk.url(`/contact/${uid}`) } },
      ],
    };
  }),
};
