import type { ApplicationView } from '@veersetu/contracts/calls/applications';
import type { Language } from '@veersetu/domain/accounts/person';
import { DECISION_PATHS } from '@veersetu/domain/partners/applications';
import { toMember } from '../writing/content.js';
import { formatDay, type Facts } from '../writing/formats.js';
import { applicationWords } from './application-words.js';

function factsOf({ name, city, state, campDate }: ApplicationView, language: Language): Facts {
  const say = applicationWords(language);
  const facts: Facts = [
    [say('name'), name],
    [say('place'), `${city}, ${state}`],
  ];
  if (campDate) facts.push([say('date'), formatDay(campDate, language)]);
  return facts;
}

function nextStepOf({ kind, rid, vid }: ApplicationView): `/${string}` {
  if (vid) return `/org/verify/${vid}`;
  return kind === 'camp' ? `/camps/${rid}/desk` : '/camps';
}

export const applicationLetters = {
  applicationWaits: toMember<{ rid: string }>(async (desk, { language }, { rid }) => {
    const application = await desk.serviceClient.call('describeApplication', { rid });
    const { kind, name } = application;
    const say = applicationWords(language);
    return {
      subject: say(`${kind}.waits`, { name }),
      blocks: [
        say('waits.text'),
        { facts: factsOf(application, language) },
        { button: { label: say('waits.open'), url: desk.url(`${DECISION_PATHS[kind]}${rid}`) } },
      ],
    };
  }),

  applicationDecided: toMember<{ rid: string }>(async (desk, { language }, { rid }) => {
    const application = await desk.serviceClient.call('describeApplication', { rid });
    const { kind, name, status, reason, centre } = application;
    const say = applicationWords(language);
    const facts = factsOf(application, language);
    const mine = { link: { label: say('mine'), url: desk.url('/applications') } };
    if (status === 'rejected') {
      if (reason) facts.push([say('reason'), reason]);
      const subject = say(`${kind}.rejected`, { name });
      return { subject, blocks: [say('rejected.text'), { facts }, mine] };
    }
    return {
      subject: say(`${kind}.approved`, { name }),
      blocks: [
        say(kind === 'camp' && !centre ? 'camp.needsCentre' : `${kind}.next`),
        { facts },
        { button: { label: say(`${kind}.open`), url: desk.url(nextStepOf(application)) } },
        mine,
      ],
    };
  }),

  partnerSuspension: toMember<{ partnerId: string; active: boolean }>(
    async (desk, { language }, { partnerId, active }) => {
      const { name } = await desk.serviceClient.call('describePartner', { partnerId });
      const say = applicationWords(language);
      const topic = active ? 'restored' : 'suspended';
      return {
        subject: say(`${topic}.subject`, { name }),
        blocks: [
          say(`${topic}.text`),
          { link: { label: say('mine'), url: desk.url('/applications') } },
        ],
      };
    },
  ),
};
