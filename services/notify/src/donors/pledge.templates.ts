import type { PledgeView, RequestView } from '@veersetu/contracts/calls/request-views';
import type { Language } from '@veersetu/domain/languages/languages';
import { formatPhone } from '@veersetu/domain/input/phone';
import type { PledgeEnding } from '@veersetu/domain/requests/statuses';
import { formatAge, type Day } from '@veersetu/domain/time/days';
import { appealVisit, appealVisitEnded } from '../appeals/appeal-notices.js';
import { aboutPledge, aboutRequest, type RequestData } from '../templates/about-request.js';
import { commonTranslations } from '../templates/common.translations.js';
import { centreFacts, factsOf, formatDay, formatTime, type Facts } from '../templates/formats.js';
import type { ShortText } from '../templates/short-text.js';
import { defineTemplates, type NoticeBody } from '../templates/template.js';
import { pledgeShortTexts } from './pledge.short-texts.js';
import { pledgeTranslations } from './pledge.translations.js';

function patientFacts(request: RequestView, language: Language, today: Day): Facts {
  const [t, common] = [pledgeTranslations(language), commonTranslations(language)];
  const { patientName, patientSex, patientDOB, phoneNumber } = request;
  return [
    [
      t('patient'),
      `${patientName} (${formatAge(patientDOB, today, language, request.patientDOBEstimated)}, ${common(patientSex)})`,
    ],

    ...(request.patientDOBEstimated
      ? []
      : ([[t('born'), formatDay(patientDOB, language)]] satisfies Facts)),
    ...(request.ward ? ([[t('ward'), request.ward]] satisfies Facts) : []),
    [common('phone'), formatPhone(phoneNumber)],
  ];
}

function releasedTopic({ donorAsked, late }: PledgeView): 'gaveSince' | 'tooLate' | 'released' {
  if (donorAsked) return 'gaveSince';
  return late ? 'tooLate' : 'released';
}

type Topic = 'copy' | 'needed' | 'reminder' | 'amended';

function shortTextFor(
  topic: Topic,
  request: RequestView,
  pledge: PledgeView,
): keyof typeof pledgeShortTexts {
  if (pledge.unconfirmed) return 'pledgeAskedAgain';
  if (topic === 'amended') return 'pledgeAmended';
  if (pledge.late) return 'pledgeLate';
  if (pledge.standby) return 'pledgeStandby';
  if (topic === 'copy') return request.unverified ? 'pledgeUnverified' : 'pledgeContact';
  return topic === 'needed' ? 'pledgeNeeded' : 'pledgeReminder';
}

function shortCopy(
  topic: Topic,
  request: RequestView,
  pledge: PledgeView,
  link: string,
): ShortText {
  const { patientName: name, phoneNumber: phone, hospitalName: hospital } = request;
  const text = pledgeShortTexts[shortTextFor(topic, request, pledge)];
  return text((language) => ({
    name,
    phone,
    hospital,
    time: formatTime(pledge.arriveBy, language),
    link,
  }));
}

const SHORT_ENDINGS = {
  lapsed: pledgeShortTexts.didYouDonate,
  notCome: pledgeShortTexts.pledgeNotCome,
  turnedAway: pledgeShortTexts.pledgeTurnedAway,
  released: pledgeShortTexts.pledgeReleased,
  tooLate: pledgeShortTexts.pledgeReleased,
  gaveSince: pledgeShortTexts.didYouDonate,
};

/** After a death: no thanks, no question, and not the reason, which is the family's to tell. */
function doNotTravel({ language, names }: RequestData): NoticeBody {
  const t = pledgeTranslations(language);
  return {
    subject: t('ended.subject', names),
    short: pledgeShortTexts.doNotTravel(names),
    blocks: [t('ended.closed')],
  };
}

export const pledgeTemplates = defineTemplates({
  /** The patient's details, which go only to a donor whose pledge still stands. */
  requestCopy: aboutPledge<{ topic: Topic }>(async (data, { topic }) => {
    const { context, channel, uid, request, pledge, language, names } = data;
    const stands = pledge.status === 'pledged' || (pledge.status === 'donated' && topic === 'copy');
    // Nobody is reminded that the family expects them, when it has been told not to.
    if (!stands || request.patientDied || (topic === 'reminder' && pledge.unconfirmed)) return null;
    const [t, common] = [pledgeTranslations(language), commonTranslations(language)];
    if (request.shelf)
      return appealVisit(data, topic === 'reminder', {
        prepare: t('prepare'),
        open: t('open'),
        withdraw: t('withdraw'),
      });
    const isLive = pledge.status === 'pledged';
    const link = isLive
      ? await context.answerUrl(request.rid, uid, channel)
      : context.url('/donor');
    return {
      subject: t(`${topic}.subject`, names),
      short: isLive ? shortCopy(topic, request, pledge, link) : undefined,
      blocks: [
        pledge.standby && t('standby'),
        pledge.unconfirmed ? t('unconfirmed') : pledge.late && t('late'),
        request.unverified && t('unverified'),
        t(`${topic}.text`),
        {
          facts: [
            ...patientFacts(request, language, context.clock.today()),
            ...factsOf(request, language),
            ...centreFacts(request, language),
            [common('arrival'), formatTime(pledge.arriveBy, language)],
          ],
        },
        t('prepare'),
        { button: { label: t('open'), url: link } },
        { link: { label: t('withdraw'), url: context.declineUrl(request.rid, uid) } },
        { link: { label: t('report'), url: context.url(`/need/${request.rid}`) } },
        { note: `${common('centreDecides')} ${common('neverPay')}` },
      ],
    };
  }),

  pledgeEnded: aboutPledge<{ status: Exclude<PledgeEnding, 'withdrawn'> }>((data, { status }) => {
    const { context, request, pledge, language, names } = data;
    if (pledge.status !== status) return null;
    if (request.patientDied) return status === 'released' ? doNotTravel(data) : null;
    const t = pledgeTranslations(language);
    const topic = status === 'released' ? releasedTopic(pledge) : status;
    const label = t(pledge.donorAsked ? 'lapsed.action' : 'donorPage');
    if (request.shelf && status !== 'turnedAway')
      return appealVisitEnded(data, pledge.donorAsked ? 'lapsed' : status, label);
    return {
      subject: t(`${topic}.subject`, names),
      short: SHORT_ENDINGS[topic]({ ...names, link: context.shortUrl('/donor') }),
      blocks: [t(`${topic}.text`, names), { button: { label, url: context.url('/donor') } }],
    };
  }),

  noLongerNeeded: aboutRequest((data) => {
    const { context, request, language, names } = data;
    const { status, movedTo, closedAsFalse } = request;
    if (status === 'open') return null;
    if (request.patientDied) return doNotTravel(data);
    const t = pledgeTranslations(language);
    if (request.shelf) return appealVisitEnded(data, 'ended', t('lapsed.action'));
    if (movedTo) {
      const day = formatDay(movedTo, language);
      return {
        subject: t('moved.subject', { ...names, day }),
        short: pledgeShortTexts.transfusionMoved((language) => ({
          ...names,
          date: formatDay(movedTo, language),
        })),
        blocks: [t('moved.text', { day })],
      };
    }
    return {
      subject: t('ended.subject', names),
      short: pledgeShortTexts.noLongerNeeded({ ...names, link: context.shortUrl('/donor') }),
      blocks: [
        t(closedAsFalse ? 'ended.false' : `ended.${status}`),
        t('ended.thanks'),
        { button: { label: t('lapsed.action'), url: context.url('/donor') } },
      ],
    };
  }),
});
