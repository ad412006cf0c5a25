import type { AskedGift } from '@veersetu/domain/blood/components';
import { appealTranslations } from '../appeals/appeal.translations.js';
import { aboutRequest } from '../templates/about-request.js';
import { formatDay } from '../templates/formats.js';
import type { TemplateContext } from '../templates/template-context.js';
import { defineTemplates, toMember, type Notice } from '../templates/template.js';
import { donationShortTexts } from './donation.short-texts.js';
import { donationTranslations } from './donation.translations.js';

export const certificateAttachment =
  (context: TemplateContext, vid: string): Notice['attachments'] =>
  async () => {
    const { pdf } = await context.serviceClient.call('getCertificateFile', { vid });
    return [{ filename: 'blood-donation-certificate.pdf', content: Buffer.from(pdf, 'base64') }];
  };

export const donationTemplates = defineTemplates({
  thankYou: aboutRequest(({ request, language, names }) => {
    if (request.patientDied) return null;
    const t = request.shelf ? appealTranslations(language) : donationTranslations(language);
    return { subject: t('thanks.subject', names), blocks: [t('thanks.text')] };
  }),

  certificate: toMember<{ vid: string }>(async (context, { language }, { vid }) => {
    const {
      revoked,
      donorName: name,
      place,
      date,
    } = await context.serviceClient.call('describeDonation', { vid });
    if (revoked) return null;

    const t = donationTranslations(language);
    return {
      subject: t('certificate.subject'),
      short: donationShortTexts.certificate({ link: context.shortUrl(`/DCC/${vid}`) }),
      blocks: [
        t('certificate.text', { name, place, date: formatDay(date, language) }),
        { button: { label: t('certificate.open'), url: context.url(`/DCC/${vid}`) } },
        { link: { label: t('certificate.verify'), url: context.url(`/donor/verify/${vid}`) } },
      ],
      attachments: certificateAttachment(context, vid),
    };
  }),

  rested: toMember<{ gift?: AskedGift }>((context, { uid, language }, { gift = 'wholeBlood' }) => {
    const t = donationTranslations(language);
    return {
      short: donationShortTexts.rested({ link: context.shortUrl('/donor') }),
      subject: t(gift === 'wholeBlood' ? 'rested.subject' : `rested.${gift}`),
      blocks: [
        t('rested.text'),
        { button: { label: t('rested.open'), url: context.url('/donor') } },
      ],
      unsubscribeUrl: context.unsubscribeUrl(uid),
    };
  }),
});
