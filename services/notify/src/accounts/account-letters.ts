import type { EventData } from '@veersetu/contracts/events';
import {
  EMAIL_LINK_LIFETIME,
  RESET_LINK_LIFETIME,
  SIGN_IN_CODE,
  WELCOME_LINK_LIFETIME,
} from '@veersetu/domain/accounts/limits';
import { HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { toMember, type Letter } from '../writing/content.js';
import { accountWords } from './account-words.js';

const signInCode: Letter<{ codeId: string }> = async (desk, refs) => {
  const { code, ...to } = await desk.serviceClient.call('issueSignInCode', refs);
  const say = accountWords(to.language);
  return {
    to,
    subject: say('code.subject'),
    blocks: [
      { code },
      say('code.text', { minutes: SIGN_IN_CODE.lifetime / MINUTE }),
      { note: say('notYou') },
    ],
  };
};

export const accountLetters = {
  signInCode,

  welcome: toMember<EventData<'account.created'>>(async (desk, member, { uid, by }) => {
    const say = accountWords(member.language);
    const { token } = await desk.serviceClient.call('issueAccountToken', {
      uid,
      purpose: 'welcome',
    });
    return {
      subject: say('welcome.subject'),
      blocks: [
        say(`welcome.${by}`),
        { facts: [[say('username'), member.userName]] },
        { button: { label: say('setPassword'), url: desk.url(`/reset/${token}`) } },
        { note: say('worksForHours', { hours: WELCOME_LINK_LIFETIME / HOUR }) },
      ],
    };
  }),

  passwordReset: toMember(async (desk, { uid, userName, language }) => {
    const say = accountWords(language);
    const { token } = await desk.serviceClient.call('issueAccountToken', { uid, purpose: 'reset' });
    return {
      subject: say('reset.subject'),
      blocks: [
        say('reset.text'),
        { facts: [[say('username'), userName]] },
        { button: { label: say('setPassword'), url: desk.url(`/reset/${token}`) } },
        { note: say('worksForMinutes', { minutes: RESET_LINK_LIFETIME / MINUTE }) },
        { note: say('notYou') },
      ],
    };
  }),

  passwordChanged: toMember((desk, { userName, language }) => {
    const say = accountWords(language);
    return {
      subject: say('changed.subject'),
      blocks: [
        say('changed.text', { userName }),
        { link: { label: say('changed.action'), url: desk.url('/password/reset') } },
      ],
    };
  }),

  secondFactorChanged: toMember<{ on: boolean }>((_desk, { userName, language }, { on }) => {
    const say = accountWords(language);
    return {
      subject: say(on ? 'secondFactor.on' : 'secondFactor.off'),
      blocks: [say('secondFactor.text', { userName })],
    };
  }),

  username: toMember((desk, { userName, language }) => {
    const say = accountWords(language);
    return {
      subject: say('username.subject'),
      blocks: [
        { facts: [[say('username'), userName]] },
        { button: { label: say('username.action'), url: desk.url('/') } },
        { note: say('notYou') },
      ],
    };
  }),

  /** Neither this nor the next names the new address: the old inbox may be someone else's by now. */
  emailChangeRequested: toMember((desk, { userName, language, pendingEmail }) => {
    if (!pendingEmail) return null;
    const say = accountWords(language);
    return {
      subject: say('moving.subject'),
      blocks: [
        say('moving.text', { userName }),
        { link: { label: say('changed.action'), url: desk.url('/password/reset') } },
      ],
    };
  }),

  emailChanged: toMember<{ formerId: string }>(
    async (desk, { userName, language }, { formerId }) => {
      const say = accountWords(language);
      return {
        sendTo: (await desk.serviceClient.call('getFormerAddress', { formerId })).email,
        subject: say('moved.subject'),
        blocks: [say('moved.text', { userName })],
      };
    },
  ),

  confirmEmail: toMember(async (desk, { uid, userName, language }) => {
    const say = accountWords(language);
    const { token, sendTo } = await desk.serviceClient.call('issueAccountToken', {
      uid,
      purpose: 'email',
    });
    return {
      sendTo,
      subject: say('email.subject'),
      blocks: [
        say('email.text', { userName }),
        { button: { label: say('email.action'), url: desk.url(`/confirm-email/${token}`) } },
        { note: say('worksForHours', { hours: EMAIL_LINK_LIFETIME / HOUR }) },
        { note: say('notYou') },
      ],
    };
  }),
};
