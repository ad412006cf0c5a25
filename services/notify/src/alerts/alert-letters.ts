import { commonWords } from '../writing/common-words.js';
import { toMember } from '../writing/content.js';
import { factsOf, namesOf } from '../writing/formats.js';
import { alertWords } from './alert-words.js';

/** Distances run between the middles of pincodes, so less than this means nothing. */
const SAME_AREA_KM = 1.5;

/** These read only a request's public side, so they cannot name the patient. */
export const alertLetters = {
  alert: toMember<{ rid: string; km: number }>(async (desk, member, { rid, km }) => {
    const { uid, language, suspended } = member;
    const need = await desk.peers.call('getNeed', { rid });
    if (suspended || need.status !== 'open') return null;
    const say = alertWords(language);
    const distance = km < SAME_AREA_KM ? say('sameArea') : say('km', { km: Math.round(km) });
    return {
      subject: say('subject', namesOf(need, language)),
      blocks: [
        say('text'),
        { facts: [...factsOf(need, language), [say('distance'), distance]] },
        { button: { label: say('yes'), url: desk.url(`/ATD/${rid}`) } },
        { link: { label: say('no'), url: desk.declineUrl(rid, uid) } },
        { note: `${say('next')} ${commonWords(language)('centreDecides')}` },
      ],
      unsubscribeUrl: desk.unsubscribeUrl(uid),
    };
  }),

  rapidPass: toMember<{ rid: string }>(async (desk, { language, suspended }, { rid }) => {
    const need = await desk.peers.call('getNeed', { rid });
    if (suspended || need.status !== 'open') return null;
    const say = alertWords(language);
    return {
      subject: say('rapidPass.subject', namesOf(need, language)),
      blocks: [
        say('rapidPass.text'),
        { facts: factsOf(need, language) },
        { button: { label: say('yes'), url: desk.url(`/ATD/${rid}`) } },
        { link: { label: say('rapidPass.claim'), url: desk.url('/donor') } },
        { note: say('rapidPass.notYou') },
      ],
    };
  }),
};
