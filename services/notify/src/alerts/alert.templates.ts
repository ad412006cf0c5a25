import type { Reply } from '@veersetu/contracts/calls';
import type { Refusal } from '@veersetu/contracts/calls/pledges';
import type { Need } from '@veersetu/contracts/calls/request-views';
import type { Language } from '@veersetu/domain/languages/languages';
import { needsBombayDonors } from '@veersetu/domain/blood/bombay';
import { isUrgent } from '@veersetu/domain/matching/channel-plan';
import { mayRingAt } from '@veersetu/domain/matching/quiet-hours';
import { NEEDED_BY } from '@veersetu/domain/requests/limits';
import { after, MINUTE } from '@veersetu/domain/time/durations';
import { appealAlert } from '../appeals/appeal-notices.js';
import { commonTranslations } from '../templates/common.translations.js';
import { factsOf, formatDay, formatTime, requestNames } from '../templates/formats.js';
import type { TemplateContext } from '../templates/template-context.js';
import { defineTemplates, toMember, type Block, type NoticeBody } from '../templates/template.js';
import { alertShortTexts, originalAlert } from './alert.short-texts.js';
import { alertTranslations, distanceOf } from './alert.translations.js';

const RAPIDPASS_REFUSALS: Partial<Record<Refusal['code'], 'notNow' | 'unfit'>> = {
  RESTING: 'notNow',
  DEFERRED: 'notNow',
  TOO_YOUNG: 'notNow',
  TOO_OLD: 'notNow',
  BLOOD_UNFIT: 'unfit',
  KEPT_FOR_BOMBAY: 'unfit',
};

interface Alerted {
  rid: string;
  km: number;
  also?: string[];
  /** Set when the donor's own care circle asks. */
  circleId?: string;
  /** It goes by a paid channel, after another has had its time. */
  followUp?: boolean;
}

async function othersInNeed(
  context: TemplateContext,
  rids: string[],
  { uid, language }: Reply<'getAccount'>,
): Promise<Block[]> {
  const t = alertTranslations(language);
  const needs = await Promise.all(rids.map((rid) => context.need(rid)));
  return Promise.all(
    needs
      .filter(({ status }) => status === 'open')
      .map(async (need) => ({
        link: {
          label: t('also', {
            ...requestNames(need, language),
            time: formatTime(need.neededBy, language),
          }),
          url: await context.answerUrl(need.rid, uid, 'mail'),
        },
      })),
  );
}

/** A postponed alert is looked at this often, since its deadline may be brought forward. */
const LOOK_AGAIN_AFTER = 20 * MINUTE;

/** Nobody pays to ask again once enough are coming, or if the donor could no longer say yes. */
async function isWorthFollowingUp(
  context: TemplateContext,
  uid: string,
  need: Need,
): Promise<boolean> {
  if (need.coming + need.unitsGiven >= need.units) return false;
  const { refusal, pledge } = await context.serviceClient.call(
    'getOffer',
    { rid: need.rid },
    { uid, role: 'USER', credentialId: 'follow-up' },
  );
  return !refusal && !pledge;
}

/** What an alert that rings a phone needs besides. Null when it is no longer worth the ring. */
async function ringing(
  context: TemplateContext,
  { uid, email, phone: proved }: Reply<'getAccount'>,
  need: Need,
  { circleId, followUp }: Alerted,
): Promise<Pick<NonNullable<NoticeBody>, 'sendTo' | 'postponeUntil' | 'canWait'> | null> {
  if (need.full || (followUp && !(await isWorthFollowingUp(context, uid, need)))) return null;
  const { phone, facts } = await context.serviceClient.call('describeMember', { uid });
  const isPaused = facts.pausedUntil !== null && facts.pausedUntil > context.clock.today();
  // A circle asks by mail whatever the donor's alerts, so one without mail is asked here.
  if ((!facts.alertsOn || isPaused) && !(circleId && !email)) return null;
  const now = context.clock.now();
  // A shelf is never worth waking someone for.
  const neededBy = need.shelf ? after(now, NEEDED_BY.max) : new Date(need.neededBy);
  const ringAt = mayRingAt(neededBy, now, facts.askHours);
  if (ringAt <= now)
    return { sendTo: { phone: proved ?? phone }, canWait: followUp && !isUrgent(neededBy, now) };
  const nextLook = after(now, LOOK_AGAIN_AFTER);
  return { postponeUntil: ringAt < nextLook ? ringAt : nextLook };
}

/** These read only a request's public side, so they cannot name the patient. */
export const alertTemplates = defineTemplates({
  alert: toMember<Alerted>(async (context, member, alerted, channel) => {
    const { rid, km, also = [] } = alerted;
    const { uid, language, suspended } = member;
    const need = await context.need(rid);
    if (suspended || need.status !== 'open' || (need.shelf && need.full)) return null;
    const handling = channel === 'mail' ? {} : await ringing(context, member, need, alerted);
    if (!handling) return null;
    if (handling.postponeUntil) return { ...handling, subject: '', blocks: [] };
    const t = alertTranslations(language);
    const [page, distance] = [context.url(`/ATD/${rid}`), distanceOf(km, language)];
    // A browser may be shared, and a number that was only typed may be anyone's.
    const isProved = channel === 'mail' || (channel !== 'push' && member.phone !== null);
    const link = isProved
      ? await context.answerUrl(rid, uid, channel)
      : context.url(`/ATD?r=${rid}`);
    if (need.shelf) return { ...handling, ...appealAlert(context, member, need, link) };
    const valuesWith = (link: string) => (language: Language) => ({
      ...requestNames(need, language),
      time: formatTime(need.neededBy, language),
      link,
    });
    return {
      ...handling,
      subject: t('subject', requestNames(need, language)),
      blocks: [
        t(needsBombayDonors({ ...need, component: need.bloodType }) ? 'bombayText' : 'text'),
        { facts: [...factsOf(need, language), [t('distance'), distance]] },
        { button: { label: t('yes'), url: link } },
        { link: { label: t('no'), url: context.declineUrl(rid, uid) } },
        ...(await othersInNeed(context, channel === 'mail' ? also : [], member)),
        { note: `${t('next')} ${commonTranslations(language)('centreDecides')}` },
        { note: commonTranslations(language)('neverPay') },
      ],
      unsubscribeUrl: context.unsubscribeUrl(uid),
      push: {
        body: t('push', { distance, time: formatTime(need.neededBy, language) }),
        tag: rid,
        url: page,
        usefulUntil: new Date(need.neededBy),
      },
      short: (channel === 'whatsapp' ? alertShortTexts.alertWithButtons : alertShortTexts.alert)(
        valuesWith(link),
      ),
      originalAlert: originalAlert(valuesWith(page)),
    };
  }),

  rapidPass: toMember<{ rid: string }>(async (context, { uid, language, suspended }, { rid }) => {
    const { need, refusal } = await context.serviceClient.call(
      'getOffer',
      { rid },
      { uid, role: 'USER', credentialId: 'rapidpass' },
    );
    if (suspended || need.status !== 'open') return null;
    const t = alertTranslations(language);
    const claim = [
      { link: { label: t('rapidPass.claim'), url: context.url('/donor') } },
      { note: t('rapidPass.notYou') },
    ];
    // Whoever applied showed no session, so only the member's own inbox learns of this.
    const why = refusal && RAPIDPASS_REFUSALS[refusal.code];
    if (why) {
      const from =
        refusal.eligibleFrom &&
        t('rapidPass.from', { day: formatDay(refusal.eligibleFrom, language) });
      return {
        subject: t('rapidPass.refused'),
        blocks: [t(`rapidPass.${why}`), from ?? false, ...claim],
      };
    }
    return {
      subject: t('rapidPass.subject', requestNames(need, language)),
      blocks: [
        t('rapidPass.text'),
        { facts: factsOf(need, language) },
        { button: { label: t('yes'), url: await context.answerUrl(rid, uid, 'mail') } },
        ...claim,
      ],
    };
  }),
});
