import type { ApplicationView } from '@veersetu/contracts/calls/applications';
import type { Language } from '@veersetu/domain/languages/languages';
import { DECISION_PATHS } from '@veersetu/domain/partners/applications';
import { formatDay, type Facts } from '../templates/formats.js';
import { defineTemplates, toMember } from '../templates/template.js';
import { applicationShortTexts } from './application.short-texts.js';
import { applicationTranslations } from './application.translations.js';

function factsOf({ name, city, state, campDate }: ApplicationView, language: Language): Facts {
  const t = applicationTranslations(language);
  const facts: Facts = [
    [t('name'), name],
    [t('place'), `${city}, ${state}`],
  ];
  if (campDate) facts.push([t('date'), formatDay(campDate, language)]);
  return facts;
}

function nextStepOf({ kind, rid, vid }: ApplicationView): `/${string}` {
  if (vid) return `/org/verify/${vid}`;
  return kind === 'camp' ? `/camps/${rid}/desk` : '/camps';
}

export const applicationTemplates = defineTemplates({
  applicationWaits: toMember<{ rid: string }>(async (context, { language }, { rid }) => {
    const application = await context.serviceClient.call('describeApplication', { rid });
    const { kind, name } = application;
    const t = applicationTranslations(language);
    return {
      subject: t(`${kind}.waits`, { name }),
      blocks: [
        t('waits.text'),
        { facts: factsOf(application, language) },
        { button: { label: t('waits.open'), url: context.url(`${DECISION_PATHS[kind]}${rid}`) } },
      ],
    };
  }),

  applicationDecided: toMember<{ rid: string }>(async (context, { language }, { rid }) => {
    const application = await context.serviceClient.call('describeApplication', { rid });
    const { kind, name, status, reason, campStatus } = application;
    const t = applicationTranslations(language);
    const facts = factsOf(application, language);
    const mine = { link: { label: t('mine'), url: context.url('/applications') } };
    const short = applicationShortTexts.applicationDecided({
      name,
      link: context.shortUrl('/applications'),
    });
    if (status === 'rejected') {
      if (reason) facts.push([t('reason'), reason]);
      const subject = t(`${kind}.rejected`, { name });
      return { subject, short, blocks: [t('rejected.text'), { facts }, mine] };
    }
    return {
      subject: t(`${kind}.approved`, { name }),
      short,
      blocks: [
        t(campStatus && campStatus !== 'listed' ? `camp.${campStatus}` : `${kind}.next`),
        { facts },
        { button: { label: t(`${kind}.open`), url: context.url(nextStepOf(application)) } },
        mine,
      ],
    };
  }),

  partnerSuspension: toMember<{ partnerId: string; active: boolean }>(
    async (context, { language }, { partnerId, active }) => {
      const { name } = await context.serviceClient.call('describePartner', { partnerId });
      const t = applicationTranslations(language);
      const topic = active ? 'restored' : 'suspended';
      return {
        subject: t(`${topic}.subject`, { name }),
        short: applicationShortTexts.applicationDecided({
          name,
          link: context.shortUrl('/applications'),
        }),
        blocks: [
          t(`${topic}.text`),
          { link: { label: t('mine'), url: context.url('/applications') } },
        ],
      };
    },
  ),
});
