import { aboutRequest, isOnStaff } from '../templates/about-request.js';
import { factsOf, requestNames } from '../templates/formats.js';
import { defineTemplates, toMember } from '../templates/template.js';
import { centreShortTexts } from './centre.short-texts.js';
import { centreTranslations } from './centre.translations.js';

export const centreTemplates = defineTemplates({
  /** It holds only what is public. The patient is behind the sign-in. */
  requestAtCentre: toMember<{ rid: string; partnerId: string }>(
    async (context, { uid, language }, { rid, partnerId }) => {
      const need = await context.need(rid);
      if (need.status !== 'open' || !(await isOnStaff(context, uid, partnerId))) return null;
      const t = centreTranslations(language);
      return {
        subject: t('atCentre.subject', requestNames(need, language)),
        short: centreShortTexts.requestAtCentre((it) => ({
          ...requestNames(need, it),
          link: context.shortUrl(`/partner/${partnerId}`),
        })),
        blocks: [
          t('atCentre.text'),
          { facts: factsOf(need, language) },
          {
            button: {
              label: t('atCentre.open'),
              url: context.url(`/partner/${partnerId}?tab=centre`),
            },
          },
        ],
      };
    },
  ),

  requestClaimed: aboutRequest<{ partnerId: string }>(
    async ({ context, request, language }, { partnerId }) => {
      if (request.status !== 'open') return null;
      const partner = await context.serviceClient.call('describePartner', { partnerId });
      const [t, hospital] = [centreTranslations(language), partner.centreName ?? partner.name];
      const path = `/requests/${request.rid}` as const;
      return {
        subject: t('claimed.subject', { hospital }),
        short: centreShortTexts.requestClaimed({ hospital, link: context.shortUrl(path) }),
        blocks: [
          t('claimed.text', { hospital, typed: request.hospitalName }),
          { button: { label: t('claimed.open'), url: context.url(path) } },
        ],
      };
    },
  ),
});
