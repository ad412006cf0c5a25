import { INVITATION_LIFETIME } from '@veersetu/domain/accounts/invitations';
import { ALERT_CAP } from '@veersetu/domain/matching/limits';
import { DAY } from '@veersetu/domain/time/durations';
import { formatDay } from '../templates/formats.js';
import { defineTemplates, toMember, type Template } from '../templates/template.js';
import { consoleShortTexts } from './console.short-texts.js';
import { consoleTranslations } from './console.translations.js';

const donorInvitation: Template<{ invitationId: string }> = async (context, refs) => {
  const { name, source, url, ...to } = await context.serviceClient.call('describeInvitation', refs);
  const t = consoleTranslations(to.language);
  return {
    to,
    subject: t('invitation.subject'),
    short: consoleShortTexts.donorInvitation({
      name: source ?? t('invitation.anOrganization'),
      link: context.shortUrl(new URL(url).pathname as `/${string}`),
    }),
    blocks: [
      t('invitation.greeting', { name }),
      t('invitation.why', { source: source ?? t('invitation.anOrganization') }),
      t('invitation.what', { alerts: ALERT_CAP.alerts, days: ALERT_CAP.period / DAY }),
      { button: { label: t('invitation.action'), url } },
      { note: t('invitation.no', { days: INVITATION_LIFETIME / DAY }) },
    ],
    unsubscribeUrl: url,
  };
};

export const consoleTemplates = defineTemplates({
  donorInvitation,

  suspension: toMember((context, { language, suspended }) => {
    const t = consoleTranslations(language);
    const topic = suspended ? 'suspended' : 'restored';
    const url = context.url(suspended ? '/contact/visitor' : '/');
    return {
      subject: t(`${topic}.subject`),
      short: consoleShortTexts[suspended ? 'accountSuspended' : 'accountRestored']({
        link: context.shortUrl('/contact/visitor'),
      }),
      blocks: [t(`${topic}.text`), { link: { label: t(`${topic}.action`), url } }],
    };
  }),

  donationRevoked: toMember<{ vid: string }>(async (context, { uid, language }, { vid }) => {
    const { place, date } = await context.serviceClient.call('describeDonation', { vid });
    const t = consoleTranslations(language);
    return {
      subject: t('revoked.subject'),
      short: consoleShortTexts.donationRevoked((language) => ({
        date: formatDay(date, language),
        link: context.shortUrl('/donor'),
      })),
      blocks: [
        t('revoked.text', { place, date: formatDay(date, language) }),
        { link: { label: t('suspended.action'), url: context.url(`/contact/${uid}`) } },
      ],
    };
  }),
});
