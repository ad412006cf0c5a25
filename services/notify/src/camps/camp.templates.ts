import type { CampView } from '@veersetu/contracts/calls/camps';
import { LANGUAGES, type Language } from '@veersetu/domain/languages/languages';
import { parseMobile } from '@veersetu/domain/input/phone';
import { donationShortTexts } from '../donors/donation.short-texts.js';
import { certificateAttachment } from '../donors/donation.templates.js';
import { donationTranslations } from '../donors/donation.translations.js';
import { commonTranslations } from '../templates/common.translations.js';
import { formatDay } from '../templates/formats.js';
import type { TemplateContext } from '../templates/template-context.js';
import {
  defineTemplates,
  toMember,
  type Block,
  type Notice,
  type Template,
} from '../templates/template.js';
import { campShortTexts } from './camp.short-texts.js';
import { campTranslations } from './camp.translations.js';

function factsOf(camp: CampView, language: Language): Block {
  const t = campTranslations(language);
  return {
    facts: [
      [t('when'), [formatDay(camp.date, language), camp.hours].filter(Boolean).join(', ')],
      [t('where'), `${camp.address}, ${camp.city} ${camp.pinCode}`],
      [t('host'), camp.host],
      [t('centre'), camp.centre ?? '–'],
    ],
  };
}

/** That a camp has come to this status, unless it has left it again. */
const statusChanged = (
  status: 'cancelled' | 'suspended' | 'listed',
): Template<{ uid: string; campId: string }> =>
  toMember<{ campId: string }>(async (context, { language }, { campId }) => {
    const camp = await context.serviceClient.call('describeCamp', { campId });
    if (camp.status !== status) return null;
    const t = campTranslations(language);
    return {
      subject: t(`${status}.subject`, { date: formatDay(camp.date, language) }),
      short: campShortTexts[status === 'listed' ? 'campOnAgain' : 'campOff']((language) => ({
        date: formatDay(camp.date, language),
        link: context.shortUrl(`/camps/${campId}`),
      })),
      blocks: [
        t(`${status}.text`),
        factsOf(camp, language),
        { link: { label: t('cancelled.open'), url: context.url('/camps') } },
      ],
    };
  });

export const campTemplates = defineTemplates({
  campInvitation: toMember<{ campId: string }>(async (context, { uid, language }, { campId }) => {
    const camp = await context.serviceClient.call('describeCamp', { campId });
    if (camp.status !== 'listed') return null;
    const t = campTranslations(language);
    return {
      subject: t('invitation.subject', { city: camp.city, date: formatDay(camp.date, language) }),
      short: campShortTexts.campInvitation((language) => ({
        city: camp.city,
        date: formatDay(camp.date, language),
        link: context.shortUrl(`/camps/${campId}`),
      })),
      blocks: [
        t('invitation.text'),
        factsOf(camp, language),
        { button: { label: t('invitation.open'), url: context.url(`/camps/${campId}`) } },
        { note: commonTranslations(language)('centreDecides') },
      ],
      unsubscribeUrl: context.unsubscribeUrl(uid),
    };
  }),

  campChanged: toMember<{ campId: string }>(async (context, { language }, { campId }) => {
    const camp = await context.serviceClient.call('describeCamp', { campId });
    if (camp.status !== 'listed') return null;
    const t = campTranslations(language);
    return {
      subject: t('changed.subject', { date: formatDay(camp.date, language) }),
      short: campShortTexts.campChanged({ link: context.shortUrl(`/camps/${campId}`) }),
      blocks: [
        t('changed.text'),
        factsOf(camp, language),
        { link: { label: t('changed.open'), url: context.url(`/camps/${campId}`) } },
      ],
    };
  }),

  campCancelled: statusChanged('cancelled'),
  campStopped: statusChanged('suspended'),
  campResumed: statusChanged('listed'),

  /** A walk-in has chosen no language, so this speaks both. */
  walkInCertificate: async (
    context: TemplateContext,
    { vid }: { vid: string },
  ): Promise<Notice | null> => {
    const { name, email, place, date, ...donor } = await context.serviceClient.call(
      'describeCampDonation',
      {
        vid,
      },
    );
    const phone = parseMobile(donor.phone ?? '');
    if (!email && !phone) return null;

    const blocks = LANGUAGES.flatMap((language): Block[] => {
      const [t, tCamp] = [donationTranslations(language), campTranslations(language)];
      return [
        t('certificate.text', { name, place, date: formatDay(date, language) }),
        { link: { label: t('certificate.verify'), url: context.url(`/donor/verify/${vid}`) } },
        tCamp('join.text'),
        { button: { label: tCamp('join.open'), url: context.url('/create/user') } },
        { note: tCamp('join.note') },
      ];
    });
    return {
      to: { email, phone, language: 'en' },
      short: donationShortTexts.certificate({ link: context.shortUrl(`/donor/verify/${vid}`) }),
      subject: LANGUAGES.map((it) => donationTranslations(it)('certificate.subject')).join(' · '),
      blocks,
      attachments: certificateAttachment(context, vid),
    };
  },
});
