import type { Language } from '@veersetu/domain/languages/languages';
import { abuseShortTexts } from './abuse/abuse.short-texts.js';
import { accountShortTexts } from './accounts/account.short-texts.js';
import { alertShortTexts } from './alerts/alert.short-texts.js';
import { appealShortTexts } from './appeals/appeal.short-texts.js';
import { applicationShortTexts } from './applications/application.short-texts.js';
import { campShortTexts } from './camps/camp.short-texts.js';
import { centreShortTexts } from './centres/centre.short-texts.js';
import { circleShortTexts } from './circles/circle.short-texts.js';
import { consoleShortTexts } from './console/console.short-texts.js';
import { donationShortTexts } from './donors/donation.short-texts.js';
import { pledgeShortTexts } from './donors/pledge.short-texts.js';
import { caseShortTexts } from './requesters/case.short-texts.js';
import { guestShortTexts } from './guests/guest.short-texts.js';
import { requesterShortTexts } from './requesters/requester.short-texts.js';
import { dltTemplateOf } from './sms/compose-sms.js';
import { staffShortTexts } from './staff/staff.short-texts.js';
import { variablesOf, wordingIn, type ShortTextDefinition } from './templates/short-text.js';
import { whatsAppTemplateOf, type WhatsAppTemplate } from './whatsapp/whatsapp-messages.js';

const FEATURES = [
  accountShortTexts,
  alertShortTexts,
  requesterShortTexts,
  caseShortTexts,
  staffShortTexts,
  pledgeShortTexts,
  donationShortTexts,
  guestShortTexts,
  circleShortTexts,
  campShortTexts,
  centreShortTexts,
  appealShortTexts,
  applicationShortTexts,
  abuseShortTexts,
  consoleShortTexts,
];

/** Every text that must be registered, for `veersetu templates` and the local catcher. */
export const shortTexts: ShortTextDefinition[] = FEATURES.flatMap((texts) =>
  Object.values(texts).map(({ definition }) => definition),
);

const languagesOf = ({ wording }: ShortTextDefinition): Language[] =>
  Object.keys(wording) as Language[];

export const whatsAppTemplates: WhatsAppTemplate[] = shortTexts
  .filter(({ only }) => only !== 'sms')
  .flatMap((definition) => languagesOf(definition).map((it) => whatsAppTemplateOf(definition, it)));

export const dltTemplates = shortTexts
  .filter(({ only }) => only !== 'whatsapp')
  .flatMap((definition) =>
    languagesOf(definition).map((language) => {
      const { text } = wordingIn(definition, language);
      return {
        name: definition.name,
        language,
        text: dltTemplateOf(text),
        variables: variablesOf(text),
      };
    }),
  );
