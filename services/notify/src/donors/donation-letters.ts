import { aboutRequest } from '../writing/about-request.js';
import { toMember } from '../writing/content.js';
import { formatDay } from '../writing/formats.js';
import { donationWords } from './donation-words.js';

export const donationLetters = {
  thankYou: aboutRequest(({ language, names }) => {
    const say = donationWords(language);
    return { subject: say('thanks.subject', names), blocks: [say('thanks.text')] };
  }),

  certificate: toMember<{ vid: string }>(async (desk, { language }, { vid }) => {
    const {
      revoked,
      donorName: name,
      place,
      date,
    } = await desk.serviceClient.call('describeDonation', { vid });
    if (revoked) return null;
    const { pdf } = await desk.serviceClient.call('getCertificateFile', { vid });
    const say = donationWords(language);
    return {
      subject: say('certificate.subject'),
      blocks: [
        say('certificate.text', { name, place, date: formatDay(date, language) }),
        { button: { label: say('certificate.open'), url: desk.url(`/DCC/${vid}`) } },
        { link: { label: say('certificate.verify'), url: desk.url(`/donor/verify/${vid}`) } },
      ],
      attachments: [
        { filename: 'blood-donation-certificate.pdf', content: Buffer.from(pdf, 'base64') },
      ],
    };
  }),

  rested: toMember((desk, { uid, language }) => {
    const say = donationWords(language);
    return {
      subject: say('rested.subject'),
      blocks: [
        say('rested.text'),
        { button: { label: say('rested.open'), url: desk.url('/donor') } },
      ],
      unsubscribeUrl: desk.unsubscribeUrl(uid),
    };
  }),
};
