import type { EventData } from '@veersetu/contracts/events';
import { aboutRequest } from '../templates/about-request.js';
import { factsOf } from '../templates/formats.js';
import { defineTemplates, toMember } from '../templates/template.js';
import { abuseShortTexts } from './abuse.short-texts.js';
import { abuseTranslations } from './abuse.translations.js';

const reviewsOf = (uid: string): `/${string}` => `/dash/${uid}?tab=reviews`;

export const abuseTemplates = defineTemplates({
  accountHeld: toMember((context, { uid, language }) => {
    const t = abuseTranslations(language);
    return {
      subject: t('held.subject'),
      short: abuseShortTexts.accountHeld({ link: context.shortUrl(`/contact/${uid}`) }),
      blocks: [
        t('held.why'),
        t('held.cannot'),
        t('held.can'),
        { button: { label: t('held.action'), url: context.url(`/contact/${uid}`) } },
      ],
    };
  }),

  accountReleased: toMember((context, { language, suspended }) => {
    if (suspended) return null;
    const t = abuseTranslations(language);
    return {
      subject: t('released.subject'),
      short: abuseShortTexts.accountReleased(),
      blocks: [
        t('released.text'),
        { link: { label: t('released.action'), url: context.url('/donor') } },
      ],
    };
  }),

  reviewNeeded: toMember<{ member: string }>(async (context, { uid, language }, { member }) => {
    const { userName } = await context.serviceClient.call('getAccount', { uid: member });
    const t = abuseTranslations(language);
    return {
      subject: t('review.subject', { userName }),
      blocks: [
        t('review.text', { userName }),
        { button: { label: t('review.action'), url: context.url(reviewsOf(uid)) } },
      ],
    };
  }),

  requestFlagged: aboutRequest<Pick<EventData<'request.flagged'>, 'why'>>(
    ({ context, uid, request, language, names }, { why }) => {
      if (request.status !== 'open') return null;
      const t = abuseTranslations(language);
      return {
        subject: t('flagged.subject', names),
        blocks: [
          t(`flagged.${why}`),
          { facts: factsOf(request, language) },
          { button: { label: t('review.action'), url: context.url(reviewsOf(uid)) } },
          why === 'requesterHeld' && {
            link: { label: t('flagged.open'), url: context.url(`/requests/${request.rid}`) },
          },
        ],
      };
    },
  ),
});
