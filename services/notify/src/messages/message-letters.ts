import type { Language } from '@veersetu/domain/accounts/person';
import { formatPhone } from '@veersetu/domain/input/phone';
import { toMember, type Content } from '../writing/content.js';
import type { Desk } from '../writing/desk.js';
import type { Facts } from '../writing/formats.js';
import { messageWords } from './message-words.js';

async function write(desk: Desk, language: Language, id: string): Promise<Omit<Content, 'to'>> {
  const { name, email, phone, text, issue } = await desk.serviceClient.call('describeMessage', {
    id,
  });
  const say = messageWords(language);
  const facts: Facts = [
    [say('from'), name],
    [say('email'), email],
  ];
  if (phone) facts.push([say('phone'), formatPhone(phone)]);
  if (issue) {
    const { organization, address, city, pinCode, state } = issue;
    facts.push([say('about'), organization]);
    facts.push([say('place'), `${address}, ${city} ${pinCode}, ${state}`]);
  }
  return {
    subject: issue
      ? say('report', { category: say(issue.category), organization: issue.organization })
      : say('contact', { name }),
    blocks: [{ facts }, ...(text ?? '').split('\n').filter(Boolean), { note: say('note') }],
  };
}

export const messageLetters = {
  messageToAdministrator: toMember<{ messageId: string }>((desk, { language }, { messageId }) =>
    write(desk, language, messageId),
  ),

  messageToTeam: async (
    desk: Desk,
    { messageId, inbox }: { messageId: string; inbox: string },
  ): Promise<Content> => ({
    ...(await write(desk, 'en', messageId)),
    to: { email: inbox, language: 'en' },
  }),
};
