import { formatPhone } from '@veersetu/domain/input/phone';
import type { PledgeEnding } from '@veersetu/domain/requests/statuses';
import { isOutside } from '@veersetu/domain/site/area';
import { nameIn } from '@veersetu/domain/site/site-name';
import {
  aboutPledge,
  aboutRequest,
  type PledgeData,
  type RequestData,
} from '../templates/about-request.js';
import { commonTranslations } from '../templates/common.translations.js';
import { factsOf, formatTime, requestNames, type Facts } from '../templates/formats.js';
import type { ShortText } from '../templates/short-text.js';
import { defineTemplates, type Block } from '../templates/template.js';
import { requesterShortTexts } from './requester.short-texts.js';
import { requesterTranslations } from './requester.translations.js';

const followButton = ({ context, request, language }: RequestData): Block => ({
  button: {
    label: requesterTranslations(language)('follow'),
    url: context.url(`/requests/${request.rid}`),
  },
});

const shortLink = ({ context, request }: RequestData): { link: string } => ({
  link: context.shortUrl(`/requests/${request.rid}`),
});

function shortPledged(data: PledgeData): ShortText {
  const { name, phone, standby, late } = data.pledge;
  const { donorOnStandby, donorComing, donorWillRing, donorLate } = requesterShortTexts;
  if (late) return donorLate({ name, ...shortLink(data) });
  const text = standby ? donorOnStandby : phone ? donorComing : donorWillRing;
  return text({ name, phone: phone ?? '', ...shortLink(data) });
}

const neverPay = ({ language }: RequestData): Block => ({
  note: `${commonTranslations(language)('neverPay')} ${requesterTranslations(language)('report')}`,
});

function otherWays(data: RequestData): Block[] {
  const { context, request, language } = data;
  const t = requesterTranslations(language);
  return [
    { link: { label: t('centres'), url: context.url(`/centres?pincode=${request.pinCode}`) } },
    { link: { label: t('share'), url: context.url(`/need/${request.rid}`) } },
    neverPay(data),
  ];
}

const whileOpen = (
  topic: 'opened' | 'exhausted' | 'capped',
): ReturnType<typeof aboutRequest<object>> =>
  aboutRequest((data) => {
    const { request, language, names } = data;
    if (request.status !== 'open' || (topic !== 'opened' && request.search !== 'exhausted'))
      return null;
    const t = requesterTranslations(language);
    const { area } = data.context.site.details;
    const isFar =
      topic === 'opened' && request.search !== 'circle' && isOutside(area, request.pinCode);
    const { requestOutsideArea, requestNeedsForm, requestOpened } = requesterShortTexts;
    const inArea = request.unverified ? requestNeedsForm : requestOpened;
    return {
      subject: t(`${topic}.subject`, names),
      short: {
        opened: isFar ? requestOutsideArea : inArea,
        exhausted: requesterShortTexts.poolExhausted,
        capped: requesterShortTexts.alertsCapped,
      }[topic](shortLink(data)),
      blocks: [
        t(request.search === 'circle' ? 'opened.circle' : `${topic}.text`, names),
        isFar && t('outsideArea', { area: nameIn(area.name, language) }),
        topic === 'opened' && request.unverified && t('addForm'),
        { facts: factsOf(request, language) },
        followButton(data),
        ...otherWays(data),
      ],
    };
  });

const toAdministrator = (
  topic: 'atRisk' | 'bombay' | 'unverified',
): ReturnType<typeof aboutRequest<object>> =>
  aboutRequest(({ context, request, language, names }) => {
    if (request.status !== 'open') return null;
    const t = requesterTranslations(language);
    return {
      subject: t(`${topic}.subject`, names),
      short: requesterShortTexts.requestNeedsHelp((language) => ({
        ...requestNames(request, language),
        link: context.shortUrl(`/requests/${request.rid}`),
      })),
      blocks: [
        t(`${topic}.text`),
        { facts: factsOf(request, language) },
        { button: { label: t('atRisk.action'), url: context.url(`/requests/${request.rid}`) } },
      ],
    };
  });

export const requesterTemplates = defineTemplates({
  requestOpened: whileOpen('opened'),
  poolExhausted: whileOpen('exhausted'),

  requestAtRisk: toAdministrator('atRisk'),
  alertsCapped: whileOpen('capped'),
  requestUnverified: toAdministrator('unverified'),
  bombayNeeded: toAdministrator('bombay'),

  donorPledged: aboutPledge((data) => {
    const { pledge, language, names } = data;
    if (data.request.patientDied) return null;
    if (pledge.status !== 'pledged' && pledge.status !== 'donated') return null;
    const [t, common] = [requesterTranslations(language), commonTranslations(language)];
    const phone: Facts = pledge.phone ? [[common('phone'), formatPhone(pledge.phone)]] : [];
    return {
      subject: t(pledge.late ? 'pledged.lateSubject' : 'pledged.subject', {
        ...names,
        name: pledge.name,
      }),
      short: shortPledged(data),
      blocks: [
        {
          facts: [
            [t('donor'), pledge.name],
            ...phone,
            [t('group'), pledge.bloodGroup],
            [common('arrival'), formatTime(pledge.arriveBy, language)],
          ],
        },
        pledge.standby && t('pledged.standby'),
        pledge.late && t('pledged.late'),
        pledge.setback !== null && t(`pledged.${pledge.setback}`),
        t(pledge.phone ? 'pledged.call' : 'pledged.willCall'),
        t('pledged.confirm'),
        followButton(data),
        neverPay(data),
      ],
    };
  }),

  donorLost: aboutPledge<{ status: PledgeEnding }>((data, { status }) => {
    const { request, pledge, language } = data;
    if (request.patientDied || pledge.status === 'donated' || pledge.status === 'pledged')
      return null;
    const t = requesterTranslations(language);
    return {
      subject: t('lost.subject', { name: pledge.name }),
      short: requesterShortTexts.donorLost({ name: pledge.name, ...shortLink(data) }),
      blocks: [
        t(`lost.${status}`, { name: pledge.name }),
        request.search === 'searching' && t('lost.searching'),
        request.search === 'exhausted' && t('lost.exhausted'),
        followButton(data),
        neverPay(data),
      ],
    };
  }),

  pleaseConfirm: aboutPledge((data) => {
    if (data.request.patientDied || !data.pledge.confirmable) return null;
    const t = requesterTranslations(data.language);
    const names = { ...data.names, name: data.pledge.name };
    return {
      subject: t('claimed.subject', names),
      short: requesterShortTexts.pleaseConfirm({ ...names, ...shortLink(data) }),
      blocks: [t('claimed.text', names), followButton(data), neverPay(data)],
    };
  }),

  claimOnFalseRequest: aboutPledge((data) => {
    if (!data.request.closedAsFalse || data.pledge.vid) return null;
    const t = requesterTranslations(data.language);
    const names = { ...data.names, name: data.pledge.name };
    const url = data.context.url(`/requests/${data.request.rid}`);
    return {
      subject: t('claimed.subject', names),
      blocks: [t('claimed.false', names), { button: { label: t('atRisk.action'), url } }],
    };
  }),

  requestEnded: aboutRequest((data) => {
    const { status, patientDied } = data.request;
    if (status === 'open' || patientDied) return null;
    const t = requesterTranslations(data.language);
    return {
      subject: t(`${status}.subject`, data.names),
      short: requesterShortTexts[status === 'fulfilled' ? 'requestFulfilled' : 'requestStopped'](
        shortLink(data),
      ),
      blocks: [t(`${status}.text`), followButton(data), neverPay(data)],
    };
  }),
});
