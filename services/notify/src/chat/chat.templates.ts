import type { MyPledge, Need } from '@veersetu/contracts/calls/request-views';
import type { Language } from '@veersetu/domain/languages/languages';
import { giftAskedFor } from '@veersetu/domain/blood/components';
import { HEALTH_ADVICE } from '@veersetu/domain/eligibility/eligibility';
import { formatPhone } from '@veersetu/domain/input/phone';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';
import { commonTranslations } from '../templates/common.translations.js';
import { centreFacts, formatTime } from '../templates/formats.js';
import type { TemplateContext } from '../templates/template-context.js';
import {
  defineTemplates,
  toMember,
  type Notice,
  type NoticeBody,
  type Template,
} from '../templates/template.js';
import { actorFor } from './actor.js';
import { arrivalsFor, deadlineOf, offeredTimes } from './arrival.js';
import { chatTranslations, healthQuestion } from './chat.translations.js';
import { closingFor, type Closing } from './closing.js';

/** On a phone this opens the maps app. */
const DIRECTIONS = 'https://www.google.com/maps/dir/?api=1&destination=';

const inChat = (chat: Notice['chat']): NoticeBody => ({ subject: '', blocks: [], chat });

export interface Chat {
  uid: string;
  rid: string;
}

async function closing(
  context: TemplateContext,
  { uid, rid }: Chat,
  reason: Closing,
  language: Language,
): Promise<NoticeBody> {
  const link = reason === 'ended' ? '' : await context.answerUrl(rid, uid, 'whatsapp');
  return inChat({ text: chatTranslations(language)(reason, { link }) });
}

/** The contact, which only a donor whose pledge stands is offered. */
function contact(
  { details, arriveBy, standby, late }: MyPledge,
  need: Need,
  language: Language,
): NoticeBody {
  const t = chatTranslations(language);
  const { name, ward, cn: phone, h: hospital, c: city, ap: pincode } = details;
  const place = `${hospital}, ${city} ${pincode}`;
  const pledged = t('pledged', {
    ...{ name, place, phone: formatPhone(phone), time: formatTime(arriveBy, language) },
    directions: DIRECTIONS + encodeURIComponent(place),
  });
  const paragraphs = [
    standby && t('standby'),
    pledged,
    ward && t('ward', { ward }),
    centreFacts(need, language)
      .map((fact) => fact.join(': '))
      .join('\n'),
    late && t('late'),
    need.unverified && t('unverified'),
    commonTranslations(language)('neverPay'),
  ];
  return inChat({ text: paragraphs.filter(Boolean).join('\n\n') });
}

/** Asks, unless the page would not: a yes would be refused, or has been given. */
const question = (
  ask: (need: Need, language: Language, now: Date) => Notice['chat'],
): Template<Chat> =>
  toMember<Chat>(async (context, { language }, chat) => {
    const offer = await context.serviceClient
      .call('getOffer', { rid: chat.rid }, actorFor(chat.uid))
      .catch(notFoundAsNull);
    if (offer?.pledge && !offer.pledge.unconfirmed && !offer.pledge.late)
      return contact(offer.pledge, offer.need, language);
    if (offer && !offer.refusal) return inChat(ask(offer.need, language, context.clock.now()));
    return closing(context, chat, closingFor(offer?.refusal?.code ?? 'REQUEST_UNKNOWN'), language);
  });

export const chatTemplates = defineTemplates({
  chatHealth: question(({ bloodType: component }, language) => {
    const t = chatTranslations(language);
    const isApheresis = giftAskedFor(component) !== 'wholeBlood';
    return {
      text: healthQuestion(
        language,
        isApheresis ? HEALTH_ADVICE.minApheresisWeightKg : HEALTH_ADVICE.minWeightKg,
      ),
      buttons: [
        { answer: 'well', title: t('health.well') },
        { answer: 'unsure', title: t('health.unsure') },
      ],
    };
  }),

  chatArrival: question((need, language, now) => {
    const t = chatTranslations(language);
    const time = formatTime(deadlineOf(need, now).toISOString(), language);
    return {
      text: t('arrival', { hospital: need.hospitalName, time }),
      buttons: need.arrivals
        ? offeredTimes(need.arrivals, language)
        : arrivalsFor(need, now).map((answer) => ({ answer, title: t(answer) })),
    };
  }),

  chatPledged: toMember<Chat>(async (context, { language }, { uid, rid }) => {
    const { pledge, need } = await context.serviceClient.call('getOffer', { rid }, actorFor(uid));
    return pledge && contact(pledge, need, language);
  }),

  chatClosing: toMember<Chat & { reason: Closing }>((context, { language }, chat) =>
    closing(context, chat, chat.reason, language),
  ),
});
