import type { Language } from '@veersetu/domain/languages/languages';
import { formatPhone } from '@veersetu/domain/input/phone';
import type { Facts } from '../templates/formats.js';
import type { TemplateContext } from '../templates/template-context.js';
import { defineTemplates, toMember, type Notice } from '../templates/template.js';
import { messageTranslations } from './message.translations.js';

async function render(
  context: TemplateContext,
  language: Language,
  id: string,
): Promise<Omit<Notice, 'to'>> {
  const { name, email, phone, text, issue } = await context.serviceClient.call('describeMessage', {
    id,
  });
  const t = messageTranslations(language);
  const facts: Facts = [[t('from'), name]];
  if (email) facts.push([t('email'), email]);
  if (phone) facts.push([t('phone'), formatPhone(phone)]);
  if (issue) {
    const { organization, address, city, pinCode, state } = issue;
    facts.push([t('about'), organization]);
    facts.push([t('place'), `${address}, ${city} ${pinCode}, ${state}`]);
  }
  return {
    replyTo: email || undefined,
    subject: issue
      ? t('report', { category: t(issue.category), organization: issue.organization })
      : t('contact', { name }),
    blocks: [{ facts }, ...(text ?? '').split('\n').filter(Boolean), { note: t('note') }],
  };
}

export const messageTemplates = defineTemplates({
  messageToAdministrator: toMember<{ messageId: string }>((context, { language }, { messageId }) =>
    render(context, language, messageId),
  ),

  messageToTeam: async (
    context: TemplateContext,
    { messageId, inbox }: { messageId: string; inbox: string },
  ): Promise<Notice> => ({
    ...(await render(context, 'en', messageId)),
    to: { email: inbox, language: 'en' },
  }),
});
