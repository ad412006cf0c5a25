import type { CircleView } from '@veersetu/contracts/calls/circles';
import type { Language } from '@veersetu/domain/languages/languages';
import { CIRCLE_SIZE, DAYS_AHEAD, MAX_UNATTENDED } from '@veersetu/domain/circles/limits';
import { aboutRequest } from '../templates/about-request.js';
import { commonTranslations } from '../templates/common.translations.js';
import { factsOf, formatDay, formatTime } from '../templates/formats.js';
import {
  defineTemplates,
  toMember,
  type Block,
  type NoticeBody,
  type Template,
} from '../templates/template.js';
import { circleShortTexts } from './circle.short-texts.js';
import { circleTranslations } from './circle.translations.js';

interface CircleData {
  circle: CircleView;
  language: Language;
  t: ReturnType<typeof circleTranslations>;
  url: string;
  /** The same page, for SMS. */
  link: string;
}

/** The circle comes as this reader may see it, so a notice cannot say more than their page does. */
const aboutCircle = <Refs extends object = object>(
  render: (data: CircleData, refs: Refs) => NoticeBody,
): Template<Refs & { uid: string; circleId: string }> =>
  toMember<Refs & { circleId: string }>(async (context, { uid, language }, refs) => {
    const { circleId } = refs;
    const circle = await context.serviceClient.call('describeCircle', { circleId, uid });
    return render(
      {
        circle,
        language,
        t: circleTranslations(language),
        url: context.url(`/circles/${circleId}`),
        link: context.shortUrl(`/circles/${circleId}`),
      },
      refs,
    );
  });

function outlook({ circle, language, t, url }: CircleData): Block[] {
  const gap = circle.calendar.find((transfusion) => transfusion.gap > 0);
  return [
    t('size', { size: circle.size, ...CIRCLE_SIZE }),
    gap ? t('gap', { date: formatDay(gap.date, language) }) : t('noGap'),
    { button: { label: t('open'), url } },
  ];
}

export const circleTemplates = defineTemplates({
  /** It reads only the request's public side, as an alert does. */
  circleOffer: toMember<{ circleId: string; rid: string; onTurn: boolean }>(
    async (context, { uid, language, suspended }, { circleId, rid, onTurn }) => {
      const need = await context.serviceClient.call('getNeed', { rid });
      if (suspended || need.status !== 'open') return null;
      const [t, common] = [circleTranslations(language), commonTranslations(language)];
      const topic = onTurn ? 'turn' : 'rest';
      return {
        subject: t(`${topic}.subject`, { hospital: need.hospitalName }),
        blocks: [
          t(`${topic}.text`),
          {
            facts: [
              ...factsOf(need, language),
              [t('giveBy'), formatTime(need.giveBy ?? need.neededBy, language)],
            ],
          },
          { button: { label: t('yes'), url: await context.answerUrl(rid, uid, 'mail') } },
          { link: { label: t('no'), url: context.declineUrl(rid, uid) } },
          { link: { label: t('openOrLeave'), url: context.url(`/circles/${circleId}`) } },
          { note: `${common('centreDecides')} ${common('neverPay')}` },
        ],
      };
    },
  ),

  circleWentToMatching: aboutRequest(({ context, request, language, names }) => {
    if (request.status !== 'open') return null;
    const t = circleTranslations(language);
    return {
      subject: t('matching.subject', names),
      short: circleShortTexts.circleWentToMatching({
        link: context.shortUrl(`/requests/${request.rid}`),
      }),
      blocks: [
        t('matching.text'),
        { facts: factsOf(request, language) },
        { button: { label: t('matching.action'), url: context.url(`/requests/${request.rid}`) } },
        { note: commonTranslations(language)('neverPay') },
      ],
    };
  }),

  circleWelcome: aboutCircle(({ circle, language, t, url }) => {
    if (circle.role !== 'member') return null;
    const turn = circle.calendar.find(({ donors }) => donors.some(({ me }) => me));
    return {
      subject: t('welcome.subject', { hospital: circle.hospitalName }),
      blocks: [
        t('welcome.text', { days: DAYS_AHEAD.turn }),
        turn !== undefined && t('welcome.turn', { date: formatDay(turn.date, language) }),
        { button: { label: t('openOrLeave'), url } },
      ],
    };
  }),

  circleJoined: aboutCircle<{ memberId: string }>((data, { memberId }) => {
    const name = data.circle.members.find(({ id }) => id === memberId)?.name;
    if (!name) return null;
    return {
      subject: data.t('joined.subject', { name }),
      short: circleShortTexts.circleJoined({ name, link: data.link }),
      blocks: [...outlook(data), { note: data.t('joined.check') }],
    };
  }),

  circleLeft: aboutCircle((data) =>
    data.circle.status === 'open'
      ? {
          subject: data.t('left.subject'),
          short: circleShortTexts.circleLeft({ link: data.link }),
          blocks: outlook(data),
        }
      : null,
  ),

  circleEnded: aboutCircle<{ topic: 'removed' | 'closed' | 'unattended' | 'false' }>(
    ({ circle, t }, { topic }) => ({
      subject: t(topic === 'removed' ? 'removed.subject' : 'closed.subject', {
        hospital: circle.hospitalName,
      }),
      short: circleShortTexts.circleEnded({ hospital: circle.hospitalName }),
      blocks: [t(`${topic}.text`, { requests: MAX_UNATTENDED })],
    }),
  ),
});
