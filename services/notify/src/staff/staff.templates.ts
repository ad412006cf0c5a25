import type { Reply } from '@veersetu/contracts/calls';
import { STAFF_INVITATION_LIFE } from '@veersetu/domain/partners/staff';
import { DAY } from '@veersetu/domain/time/durations';
import { TemplateContext } from '../templates/template-context.js';
import { defineTemplates, toMember, type Recipient, type Template } from '../templates/template.js';
import { staffShortTexts } from './staff.short-texts.js';
import { staffTranslations } from './staff.translations.js';

/** A number gets a message only once it is proved, so the owner passes the link on to any other. */
async function invitee(
  context: TemplateContext,
  { email, phone }: Reply<'describeStaffInvitation'>,
): Promise<Recipient | null> {
  const [member] = await (email
    ? context.serviceClient.call('findAccountsByEmail', { emails: [email] })
    : context.serviceClient.call('findAccountsByPhone', { phones: [phone ?? ''] }));
  if (member) return context.account(member.uid);
  return email ? { email, language: 'en' } : null;
}

const staffInvited: Template<{ invitationId: string }> = async (context, refs) => {
  const invitation = await context.serviceClient.call('describeStaffInvitation', refs);
  const to = await invitee(context, invitation);
  if (!to) return null;
  const t = staffTranslations(to.language);
  return {
    to,
    subject: t('invited.subject', { name: invitation.partnerName }),
    short: staffShortTexts.staffInvited({
      name: invitation.partnerName,
      link: context.shortUrl('/workspace'),
    }),
    blocks: [
      t('invited.text', { days: STAFF_INVITATION_LIFE / DAY }),
      { button: { label: t('invited.open'), url: context.url('/workspace') } },
    ],
  };
};

const aboutPartner = (
  topic: 'accepted' | 'confirmed' | 'removed',
  query?: string,
): Template<{ uid: string; partnerId: string }> =>
  toMember<{ partnerId: string }>(async (context, { language }, { partnerId }) => {
    const { name } = await context.serviceClient.call('describePartner', { partnerId });
    const t = staffTranslations(language);
    return {
      subject: t(`${topic}.subject`, { name }),
      short:
        topic === 'confirmed'
          ? staffShortTexts.staffConfirmed({ name, link: context.shortUrl('/workspace') })
          : undefined,
      blocks: [
        t(`${topic}.text`),
        query !== undefined && {
          button: { label: t('open'), url: context.url(`/partner/${partnerId}?${query}`) },
        },
      ],
    };
  });

export const staffTemplates = defineTemplates({
  staffInvited,
  staffAccepted: aboutPartner('accepted', 'tab=staff'),
  staffConfirmed: aboutPartner('confirmed', 'tab=cases'),
  staffRemoved: aboutPartner('removed'),
});
