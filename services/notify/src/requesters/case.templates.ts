import { aboutRequest, isOnStaff } from '../templates/about-request.js';
import { factsOf, requestNames } from '../templates/formats.js';
import { defineTemplates, toMember } from '../templates/template.js';
import { caseShortTexts } from './case.short-texts.js';
import { caseTranslations } from './case.translations.js';

const whileOpen = (
  topic: 'received' | 'returned' | 'due',
): ReturnType<typeof aboutRequest<object>> =>
  aboutRequest(({ context, request, language, names }) => {
    if (request.status !== 'open') return null;
    const t = caseTranslations(language);
    const path = `/requests/${request.rid}` as const;
    return {
      subject: t(`${topic}.subject`, names),
      short: caseShortTexts[topic === 'returned' ? 'caseReturned' : 'caseWaits']({
        link: context.shortUrl(path),
      }),
      blocks: [
        t(`${topic}.text`),
        { facts: factsOf(request, language) },
        { button: { label: t('open'), url: context.url(path) } },
      ],
    };
  });

export const caseTemplates = defineTemplates({
  caseReceived: whileOpen('received'),
  caseReturned: whileOpen('returned'),
  caseDue: whileOpen('due'),

  /** Its readers have lost their right to the case, so it holds only what is public. */
  caseTakenBack: toMember<{ rid: string }>(async (context, { language }, { rid }) => {
    const t = caseTranslations(language);
    return {
      subject: t('takenBack.subject', requestNames(await context.need(rid), language)),
      blocks: [t('takenBack.text')],
    };
  }),

  casesHandedOver: toMember<{ partnerId: string; cases: number }>(
    async (context, { uid, language }, { partnerId, cases }) => {
      if (!(await isOnStaff(context, uid, partnerId))) return null;
      const t = caseTranslations(language);
      const path = `/partner/${partnerId}` as const;
      return {
        subject: t('handedOver.subject', { cases }),
        short: caseShortTexts.caseWaits({ link: context.shortUrl(path) }),
        blocks: [
          t('handedOver.text'),
          { button: { label: t('table'), url: context.url(`${path}?show=mine`) } },
        ],
      };
    },
  ),
});
