import type { CampView } from '@veersetu/contracts/calls/camps';
import { LANGUAGES, type Language } from '@veersetu/domain/accounts/person';
import { donationWords } from '../donors/donation-words.js';
import { commonWords } from '../writing/common-words.js';
import { toMember, type Block, type Content, type Letter } from '../writing/content.js';
import type { Desk } from '../writing/desk.js';
import { formatDay } from '../writing/formats.js';
import { campWords } from './camp-words.js';

function factsOf(camp: CampView, language: Language): Block {
  const say = campWords(language);
  return {
    facts: [
      [say('when'), [formatDay(camp.date, language), camp.hours].filter(Boolean).join(', ')],
      [say('where'), `${camp.address}, ${camp.city} ${camp.pinCode}`],
      [say('host'), camp.host],
      [say('centre'), camp.centre ?? '–'],
    ],
  };
}

/** That a camp has come to this status, unless it has left it again. */
const news = (
  status: 'cancelled' | 'suspended' | 'listed',
): Letter<{ uid: string; campId: string }> =>
  toMember<{ campId: string }>(async (desk, { language }, { campId }) => {
    const camp = await desk.serviceClient.call('describeCamp', { campId });
    if (camp.status !== status) return null;
    const say = campWords(language);
    return {
      subject: say(`${status}.subject`, { date: formatDay(camp.date, language) }),
      blocks: [
        say(`${status}.text`),
        factsOf(camp, language),
        { link: { label: say('cancelled.open'), url: desk.url('/camps') } },
      ],
    };
  });

export const campLetters = {
  campInvitation: toMember<{ campId: string }>(async (desk, { uid, language }, { campId }) => {
    const camp = await desk.serviceClient.call('describeCamp', { campId });
    if (camp.status !== 'listed') return null;
    const say = campWords(language);
    return {
      subject: say('invitation.subject', { city: camp.city, date: formatDay(camp.date, language) }),
      blocks: [
        say('invitation.text'),
        factsOf(camp, language),
        { button: { label: say('invitation.open'), url: desk.url(`/camps/${campId}`) } },
        { note: commonWords(language)('centreDecides') },
      ],
      unsubscribeUrl: desk.unsubscribeUrl(uid),
    };
  }),

  campCancelled: news('cancelled'),
  campStopped: news('suspended'),
  campResumed: news('listed'),

  /** A walk-in has chosen no language, so this speaks both. */
  walkInCertificate: async (desk: Desk, { vid }: { vid: string }): Promise<Content | null> => {
    const { name, email, place, date } = await desk.serviceClient.call('describeCampDonation', {
      vid,
    });
    if (!email) return null;
    const { pdf } = await desk.serviceClient.call('getCertificateFile', { vid });
    const blocks = LANGUAGES.flatMap((language): Block[] => {
      const [say, sayOfCamp] = [donationWords(language), campWords(language)];
      return [
        say('certificate.text', { name, place, date: formatDay(date, language) }),
        { link: { label: say('certificate.verify'), url: desk.url(`/donor/verify/${vid}`) } },
        sayOfCamp('join.text'),
        { button: { label: sayOfCamp('join.open'), url: desk.url('/create/user') } },
        { note: sayOfCamp('join.note') },
      ];
    });
    return {
      to: { email, language: 'en' },
      subject: LANGUAGES.map((it) => donationWords(it)('certificate.subject')).join(' · '),
      blocks,
      attachments: [
        { filename: 'blood-donation-certificate.pdf', content: Buffer.from(pdf, 'base64') },
      ],
    };
  },
};
