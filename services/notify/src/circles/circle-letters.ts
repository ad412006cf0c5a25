import type { CircleView } from '@veersetu/contracts/calls/circles';
import type { Language } from '@veersetu/domain/accounts/person';
import { CIRCLE_SIZE, DAYS_AHEAD, MAX_UNATTENDED } from '@veersetu/domain/circles/limits';
import { aboutRequest } from '../writing/about-request.js';
import { commonWords } from '../writing/common-words.js';
import { toMember, type Block, type Letter, type Written } from '../writing/content.js';
import { factsOf, formatDay, formatTime } from '../writing/formats.js';
import { circleWords } from './circle-words.js';

interface CircleScene {
  circle: CircleView;
  language: Language;
  say: ReturnType<typeof circleWords>;
  url: string;
}

/** The circle comes as this reader may see it, so a letter cannot say more than their page does. */
const aboutCircle = <Refs extends object = object>(
  write: (scene: CircleScene, refs: Refs) => Written,
): Letter<Refs & { uid: string; circleId: string }> =>
  toMember<Refs & { circleId: string }>(async (desk, { uid, language }, refs) => {
    const { circleId } = refs;
    const circle = await desk.serviceClient.call('describeCircle', { circleId, uid });
    return write(
      { circle, language, say: circleWords(language), url: desk.url(`/circles/${circleId}`) },
      refs,
    );
  });

function outlook({ circle, language, say, url }: CircleScene): Block[] {
  const gap = circle.calendar.find((transfusion) => transfusion.gap > 0);
  return [
    say('size', { size: circle.size, ...CIRCLE_SIZE }),
    gap ? say('gap', { date: formatDay(gap.date, language) }) : say('noGap'),
    { button: { label: say('open'), url } },
  ];
}

export const circleLetters = {
  /** It reads only the request's public side, as an alert does. */
  circleOffer: toMember<{ circleId: string; rid: string; onTurn: boolean }>(
    async (desk, { uid, language, suspended }, { circleId, rid, onTurn }) => {
      const need = await desk.serviceClient.call('getNeed', { rid });
      if (suspended || need.status !== 'open') return null;
      const [say, common] = [circleWords(language), commonWords(language)];
      const topic = onTurn ? 'turn' : 'rest';
      return {
        subject: say(`${topic}.subject`, { hospital: need.hospitalName }),
        blocks: [
          say(`${topic}.text`),
          {
            facts: [
              ...factsOf(need, language),
              [say('giveBy'), formatTime(need.giveBy ?? need.neededBy, language)],
            ],
          },
          { button: { label: say('yes'), url: desk.url(`/ATD/${rid}`) } },
          { link: { label: say('no'), url: desk.declineUrl(rid, uid) } },
          { link: { label: say('openOrLeave'), url: desk.url(`/circles/${circleId}`) } },
          { note: `${common('centreDecides')} ${common('neverPay')}` },
        ],
      };
    },
  ),

  circleWentToMatching: aboutRequest(({ desk, request, language, names }) => {
    if (request.status !== 'open') return null;
    const say = circleWords(language);
    return {
      subject: say('matching.subject', names),
      blocks: [
        say('matching.text'),
        { facts: factsOf(request, language) },
        { button: { label: say('matching.action'), url: desk.url(`/requests/${request.rid}`) } },
        { note: commonWords(language)('neverPay') },
      ],
    };
  }),

  circleWelcome: aboutCircle(({ circle, language, say, url }) => {
    if (circle.role !== 'member') return null;
    const turn = circle.calendar.find(({ donors }) => donors.some(({ me }) => me));
    return {
      subject: say('welcome.subject', { hospital: circle.hospitalName }),
      blocks: [
        say('welcome.text', { days: DAYS_AHEAD.turn }),
        turn !== undefined && say('welcome.turn', { date: formatDay(turn.date, language) }),
        { button: { label: say('openOrLeave'), url } },
      ],
    };
  }),

  circleJoined: aboutCircle<{ memberId: string }>((scene, { memberId }) => {
    const name = scene.circle.members.find(({ id }) => id === memberId)?.name;
    if (!name) return null;
    return {
      subject: scene.say('joined.subject', { name }),
      blocks: [...outlook(scene), { note: scene.say('joined.check') }],
    };
  }),

  circleLeft: aboutCircle((scene) =>
    scene.circle.status === 'open'
      ? { subject: scene.say('left.subject'), blocks: outlook(scene) }
      : null,
  ),

  circleEnded: aboutCircle<{ topic: 'removed' | 'closed' | 'unattended' | 'false' }>(
    ({ circle, say }, { topic }) => ({
      subject: say(topic === 'removed' ? 'removed.subject' : 'closed.subject', {
        hospital: circle.hospitalName,
      }),
      blocks: [say(`${topic}.text`, { requests: MAX_UNATTENDED })],
    }),
  ),
};
