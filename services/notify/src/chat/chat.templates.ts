import type { Need } from '@veersetu/contracts/calls/request-views';
import type { Language } from '@veersetu/domain/accounts/person';
import { giftAskedFor } from '@veersetu/domain/blood/components';
import { HEALTH_ADVICE } from '@veersetu/domain/eligibility/eligibility';
import { formatPhone } from '@veersetu/domain/input/phone';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';
import { commonTranslations } from '../templates/common.translations.js';
import { formatTime } from '../templates/formats.js';
import {
  defineTemplates,
  toMember,
  type Notice,
  type NoticeBody,
  type Template,
} from '../templates/template.js';
import { actorFor } from './actor.js';
import { arrivalsFor, deadlineOf } from './arrival.js';
import { chatTranslations } from './chat.translations.js';

export type Closing =
  'declined' | 'unsure' | 'ended' | 'full' | 'pledgedElsewhere' | 'notYet' | 'seePage';

/** On a phone this opens the maps app. */
const DIRECTIONS = 'https://www.google.com/maps/dir/?api=1&destination=';

const inChat = (chat: Notice['chat']): NoticeBody => ({ subject: '', blocks: [], chat });

/** A question, unless the request has ended by the time that it would be asked. */
const question = (
  ask: (need: Need, language: Language, now: Date) => Notice['chat'],
): Template<{ uid: string; rid: string }> =>
  toMember<{ rid: string }>(async (context, { language }, { rid }) => {
    const need = await context.need(rid).catch(notFoundAsNull);
    return inChat(
      need?.status === 'open'
        ? ask(need, language, context.clock.now())
        : { text: chatTranslations(language)('ended') },
    );
  });

export const chatTemplates = defineTemplates({
  chatHealth: question(({ bloodType: component }, language) => {
    const t = chatTranslations(language);
    const isApheresis = giftAskedFor(component) !== 'wholeBlood';
    return {
      text: t('health', {
        kg: isApheresis ? HEALTH_ADVICE.minApheresisWeightKg : HEALTH_ADVICE.minWeightKg,
      }),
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
      buttons: arrivalsFor(need, now).map((answer) => ({ answer, title: t(answer) })),
    };
  }),

  /** The contact, which goes only to a donor whose pledge still stands. */
  chatPledged: toMember<{ rid: string }>(async (context, { uid, language }, { rid }) => {
    const t = chatTranslations(language);
    const { pledge } = await context.serviceClient.call('getDonorStatus', {}, actorFor(uid));
    if (pledge?.rid !== rid) return null;
    const { name, cn: phone, h: hospital, c: city, ap: pincode } = pledge.details;
    const place = `${hospital}, ${city} ${pincode}`;
    const text = t('pledged', {
      ...{ name, place, phone: formatPhone(phone), time: formatTime(pledge.arriveBy, language) },
      directions: DIRECTIONS + encodeURIComponent(place),
    });
    return inChat({
      text: [pledge.standby && t('standby'), text, commonTranslations(language)('neverPay')]
        .filter(Boolean)
        .join('\n\n'),
    });
  }),

  chatClosing: toMember<{ rid: string; reason: Closing }>(
    async (context, { uid, language }, { rid, reason }) =>
      inChat({
        text: chatTranslations(language)(reason, { link: await context.answerUrl(rid, uid) }),
      }),
  ),
});
