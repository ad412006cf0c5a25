import type { RequestView } from '@veersetu/contracts/calls/request-views';
import type { Language } from '@veersetu/domain/accounts/person';
import { formatPhone } from '@veersetu/domain/input/phone';
import { QUIET_AFTER_TURNED_AWAY } from '@veersetu/domain/requests/limits';
import type { PledgeEnding } from '@veersetu/domain/requests/states';
import { formatAge, type Day } from '@veersetu/domain/time/days';
import { DAY } from '@veersetu/domain/time/durations';
import { aboutPledge, aboutRequest } from '../templates/about-request.js';
import { commonTranslations } from '../templates/common.translations.js';
import { factsOf, formatDay, formatTime, type Facts } from '../templates/formats.js';
import { defineTemplates } from '../templates/template.js';
import { pledgeTranslations } from './pledge.translations.js';

function patientFacts(request: RequestView, language: Language, today: Day): Facts {
  const [t, common] = [pledgeTranslations(language), commonTranslations(language)];
  const { patientName, patientSex, patientDOB, phoneNumber } = request;
  return [
    [
      t('patient'),
      `${patientName} (${formatAge(patientDOB, today, language)}, ${common(patientSex)})`,
    ],
    [t('born'), formatDay(patientDOB, language)],
    [common('phone'), formatPhone(phoneNumber)],
  ];
}

export const pledgeTemplates = defineTemplates({
  /** The patient's details, which go only to a donor whose pledge still stands. */
  requestCopy: aboutPledge<{ topic: 'copy' | 'needed' | 'reminder' | 'amended' }>(
    ({ context, uid, request, pledge, language, names }, { topic }) => {
      const stands =
        pledge.status === 'pledged' || (pledge.status === 'donated' && topic === 'copy');
      if (!stands) return null;
      const [t, common] = [pledgeTranslations(language), commonTranslations(language)];
      return {
        subject: t(`${topic}.subject`, names),
        blocks: [
          pledge.standby && t('standby'),
          t(`${topic}.text`),
          {
            facts: [
              ...patientFacts(request, language, context.clock.today()),
              ...factsOf(request, language),
              [common('arrival'), formatTime(pledge.arriveBy, language)],
            ],
          },
          t('prepare'),
          { button: { label: t('open'), url: context.url('/donor') } },
          { link: { label: t('withdraw'), url: context.declineUrl(request.rid, uid) } },
          { link: { label: t('report'), url: context.url(`/need/${request.rid}`) } },
          { note: `${common('centreDecides')} ${common('neverPay')}` },
        ],
      };
    },
  ),

  pledgeEnded: aboutPledge<{ status: Exclude<PledgeEnding, 'withdrawn'> }>(
    ({ context, pledge, language, names }, { status }) => {
      if (pledge.status !== status) return null;
      const t = pledgeTranslations(language);
      const label = t(status === 'lapsed' ? 'lapsed.action' : 'donorPage');
      return {
        subject: t(`${status}.subject`, names),
        blocks: [
          t(`${status}.text`, { ...names, days: QUIET_AFTER_TURNED_AWAY / DAY }),
          { button: { label, url: context.url('/donor') } },
        ],
      };
    },
  ),

  noLongerNeeded: aboutRequest(({ request: { status }, language, names }) => {
    if (status === 'open') return null;
    const t = pledgeTranslations(language);
    return {
      subject: t('ended.subject', names),
      blocks: [t(`ended.${status}`), t('ended.thanks')],
    };
  }),
});
