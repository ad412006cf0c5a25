import type { EventData } from '@veersetu/contracts/events';
import { aboutRequest } from '../writing/about-request.js';
import { toMember } from '../writing/content.js';
import { factsOf } from '../writing/formats.js';
import { abuseWords } from './abuse-words.js';

const reviewsOf = (uid: string): `/${string}` => `/dash/${uid}?tab=reviews`;

export const abuseLetters = {
  accountHeld: toMember((desk, { uid, language }) => {
    const say = abuseWords(language);
    return {
      subject: say('held.subject'),
      blocks: [
        say('held.why'),
        say('held.cannot'),
        say('held.can'),
        { button: { label: say('held.action'), url: desk.url(`/contact/${uid}`) } },
      ],
    };
  }),

  accountReleased: toMember((desk, { language, suspended }) => {
    if (suspended) return null;
    const say = abuseWords(language);
    return {
      subject: say('released.subject'),
      blocks: [
        say('released.text'),
        { link: { label: say('released.action'), url: desk.url('/donor') } },
      ],
    };
  }),

  reviewNeeded: toMember<{ member: string }>(async (desk, { uid, language }, { member }) => {
    const { userName } = await desk.serviceClient.call('getAccount', { uid: member });
    const say = abuseWords(language);
    return {
      subject: say('review.subject', { userName }),
      blocks: [
        say('review.text', { userName }),
        { button: { label: say('review.action'), url: desk.url(reviewsOf(uid)) } },
      ],
    };
  }),

  requestFlagged: aboutRequest<Pick<EventData<'request.flagged'>, 'why'>>(
    ({ desk, uid, request, language, names }, { why }) => {
      if (request.status !== 'open') return null;
      const say = abuseWords(language);
      return {
        subject: say('flagged.subject', names),
        blocks: [
          say(`flagged.${why}`),
          { facts: factsOf(request, language) },
          { button: { label: say('review.action'), url: desk.url(reviewsOf(uid)) } },
          why === 'requesterHeld' && {
            link: { label: say('flagged.open'), url: desk.url(`/requests/${request.rid}`) },
          },
        ],
      };
    },
  ),
};
