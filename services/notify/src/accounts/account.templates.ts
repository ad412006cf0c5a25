import type { EventData } from '@veersetu/contracts/events';
import {
  EMAIL_LINK_LIFETIME,
  RESET_LINK_LIFETIME,
  SIGN_IN_CODE,
  WELCOME_LINK_LIFETIME,
} from '@veersetu/domain/accounts/limits';
import { HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { defineTemplates, mailOnly, toMember, type Template } from '../templates/template.js';
import { accountShortTexts } from './account.short-texts.js';
import { accountTranslations } from './account.translations.js';

const signInCode: Template<{ codeId: string }> = async (context, refs) => {
  const { code, ...to } = await context.serviceClient.call('issueSignInCode', refs);
  const t = accountTranslations(to.language);
  return {
    to,
    subject: t('code.subject'),
    short: accountShortTexts.signInCode({ code }),
    blocks: [
      { code },
      t('code.text', { minutes: SIGN_IN_CODE.lifetime / MINUTE }),
      { note: t('notYou') },
    ],
  };
};

export const accountTemplates = defineTemplates({
  signInCode,

  welcome: mailOnly(
    toMember<EventData<'account.created'>>(async (context, member, { uid, by }) => {
      const t = accountTranslations(member.language);
      const { token } = await context.serviceClient.call('issueAccountToken', {
        uid,
        purpose: 'welcome',
      });
      return {
        subject: t('welcome.subject'),
        blocks: [
          t(`welcome.${by}`),
          { facts: [[t('username'), member.userName]] },
          { button: { label: t('setPassword'), url: context.url(`/reset/${token}`) } },
          { note: t('worksForHours', { hours: WELCOME_LINK_LIFETIME / HOUR }) },
        ],
      };
    }),
  ),

  passwordReset: mailOnly(
    toMember(async (context, { uid, userName, language }) => {
      const t = accountTranslations(language);
      const { token } = await context.serviceClient.call('issueAccountToken', {
        uid,
        purpose: 'reset',
      });
      return {
        subject: t('reset.subject'),
        blocks: [
          t('reset.text'),
          { facts: [[t('username'), userName]] },
          { button: { label: t('setPassword'), url: context.url(`/reset/${token}`) } },
          { note: t('worksForMinutes', { minutes: RESET_LINK_LIFETIME / MINUTE }) },
          { note: t('notYou') },
        ],
      };
    }),
  ),

  passwordChanged: toMember((context, { userName, language }) => {
    const t = accountTranslations(language);
    return {
      subject: t('changed.subject'),
      short: accountShortTexts.signInChanged({ link: context.shortUrl('/contact/visitor') }),
      blocks: [
        t('changed.text', { userName }),
        { link: { label: t('changed.action'), url: context.url('/password/reset') } },
      ],
    };
  }),

  contactChanged: toMember((context, { userName: username, language }) => {
    const t = accountTranslations(language);
    return {
      subject: t('contact.subject'),
      short: accountShortTexts.signInChanged({ link: context.shortUrl('/contact/visitor') }),
      blocks: [
        t('contact.text', { username }),
        { link: { label: t('contact.action'), url: context.url('/my-data') } },
      ],
    };
  }),

  secondFactorChanged: mailOnly(
    toMember<{ on: boolean }>((_context, { userName, language }, { on }) => {
      const t = accountTranslations(language);
      return {
        subject: t(on ? 'secondFactor.on' : 'secondFactor.off'),
        blocks: [t('secondFactor.text', { userName })],
      };
    }),
  ),

  username: mailOnly(
    toMember((context, { userName, language }) => {
      const t = accountTranslations(language);
      return {
        subject: t('username.subject'),
        blocks: [
          { facts: [[t('username'), userName]] },
          { button: { label: t('username.action'), url: context.url('/') } },
          { note: t('notYou') },
        ],
      };
    }),
  ),

  /** Neither this nor the next names the new e-mail address: the old inbox may be someone else's by now. */
  emailChangeRequested: mailOnly(
    toMember((context, { userName, language, pendingEmail }) => {
      if (!pendingEmail) return null;
      const t = accountTranslations(language);
      return {
        subject: t('moving.subject'),
        blocks: [
          t('moving.text', { userName }),
          { link: { label: t('changed.action'), url: context.url('/password/reset') } },
        ],
      };
    }),
  ),

  emailChanged: mailOnly(
    toMember<{ formerId: string }>(async (context, { userName, language }, { formerId }) => {
      const t = accountTranslations(language);
      return {
        sendTo: await context.serviceClient.call('getFormerAddress', { formerId }),
        subject: t('moved.subject'),
        blocks: [t('moved.text', { userName })],
      };
    }),
  ),

  confirmEmail: mailOnly(
    toMember(async (context, { uid, userName, language }) => {
      const t = accountTranslations(language);
      const { token, sendTo } = await context.serviceClient.call('issueAccountToken', {
        uid,
        purpose: 'email',
      });
      return {
        sendTo: { email: sendTo },
        subject: t('email.subject'),
        blocks: [
          t('email.text', { userName }),
          { button: { label: t('email.action'), url: context.url(`/confirm-email/${token}`) } },
          { note: t('worksForHours', { hours: EMAIL_LINK_LIFETIME / HOUR }) },
          { note: t('notYou') },
        ],
      };
    }),
  ),
});
