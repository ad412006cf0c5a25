import type { ProvidedChannel } from '@veersetu/contracts/calls/text-channels';
import type { EventData } from '@veersetu/contracts/events';
import { defineTemplates, mailOnly, toMember } from '../templates/template.js';
import { failureTranslations } from './failure.translations.js';

const CHANNEL_NAMES: Record<ProvidedChannel, string> = {
  mail: 'E-mail',
  sms: 'SMS',
  whatsapp: 'WhatsApp',
};

export const failureTemplates = defineTemplates({
  channelFailing: mailOnly(
    toMember<EventData<'channel.failing'>>((context, { uid, language }, { channel, problem }) => {
      const t = failureTranslations(language);
      return {
        subject: t('subject', { channel: CHANNEL_NAMES[channel] }),
        blocks: [
          t(problem),
          t('meanwhile'),
          { button: { label: t('open'), url: context.url(`/dash/${uid}?tab=spending`) } },
        ],
      };
    }),
  ),
});
