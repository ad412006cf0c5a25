import type { Reply } from '@veersetu/contracts/calls';
import type { Need } from '@veersetu/contracts/calls/request-views';
import type { Language } from '@veersetu/domain/languages/languages';
import type { PledgeData, RequestData } from '../templates/about-request.js';
import { commonTranslations } from '../templates/common.translations.js';
import { centreFacts, formatTime, requestNames, type Facts } from '../templates/formats.js';
import { TemplateContext } from '../templates/template-context.js';
import type { NoticeBody } from '../templates/template.js';
import { appealShortTexts } from './appeal.short-texts.js';
import { appealTranslations } from './appeal.translations.js';

// How an alert and a pledge's notices read when a centre appeals for its shelf, and there is no patient.

function appealFacts(appeal: Need, language: Language): Facts {
  const t = appealTranslations(language);
  return [
    [commonTranslations(language)('needed'), requestNames(appeal, language).blood],
    [t('centre'), `${appeal.hospitalName}, ${appeal.cityName} ${appeal.pinCode}`],
    ...centreFacts(appeal, language),
  ];
}

export function appealAlert(
  context: TemplateContext,
  { uid, language }: Reply<'getAccount'>,
  appeal: Need,
  link: string,
): NonNullable<NoticeBody> {
  const [t, common] = [appealTranslations(language), commonTranslations(language)];
  const { rid, neededBy } = appeal;
  const time = formatTime(neededBy, language);
  return {
    subject: t('alert.subject', requestNames(appeal, language)),
    blocks: [
      t('alert.text'),
      {
        facts: [
          ...appealFacts(appeal, language),
          [t('donors'), String(appeal.units)],
          [t('until'), time],
        ],
      },
      { button: { label: t('alert.yes'), url: link } },
      { link: { label: t('alert.no'), url: context.declineUrl(rid, uid) } },
      { note: `${common('centreDecides')} ${common('neverPay')}` },
    ],
    unsubscribeUrl: context.unsubscribeUrl(uid),
    push: {
      body: t('alert.push', { time }),
      tag: rid,
      url: context.url(`/ATD/${rid}`),
      usefulUntil: new Date(neededBy),
    },
    short: appealShortTexts.appeal((it) => ({ ...requestNames(appeal, it), link })),
  };
}

/** `labels` are those of a patient's notice: what to bring, the pledge's page, and withdrawing. */
export async function appealVisit(
  { context, channel, uid, request, pledge, language, names }: PledgeData,
  isReminder: boolean,
  labels: { prepare: string; open: string; withdraw: string },
): Promise<NoticeBody> {
  if (pledge.status !== 'pledged') return null;
  const t = appealTranslations(language);
  const link = await context.answerUrl(request.rid, uid, channel);
  const topic = isReminder ? 'reminder' : 'copy';
  return {
    subject: t(pledge.unconfirmed ? 'again.subject' : `${topic}.subject`, names),
    short: appealShortTexts[pledge.unconfirmed ? 'appealHoursChanged' : 'appealBooked']((it) => ({
      ...names,
      time: formatTime(pledge.arriveBy, it),
      link,
    })),
    blocks: [
      t(pledge.unconfirmed ? 'again.text' : 'copy.text'),
      {
        facts: [
          [t('visit'), formatTime(pledge.arriveBy, language)],
          ...appealFacts(request, language),
        ],
      },
      labels.prepare,
      { button: { label: labels.open, url: link } },
      { link: { label: labels.withdraw, url: context.declineUrl(request.rid, uid) } },
      { note: commonTranslations(language)('centreDecides') },
    ],
  };
}

export function appealVisitEnded(
  { context, language, names }: RequestData,
  topic: 'lapsed' | 'notCome' | 'released' | 'ended',
  label: string,
): NoticeBody {
  const t = appealTranslations(language);
  return {
    subject: t(`${topic}.subject`, names),
    short: appealShortTexts.appealVisitOff({ ...names, link: context.shortUrl('/donor') }),
    blocks: [t(`${topic}.text`, names), { button: { label, url: context.url('/donor') } }],
  };
}
