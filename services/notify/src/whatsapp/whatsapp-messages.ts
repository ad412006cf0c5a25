import type { Language } from '@veersetu/domain/languages/languages';
import {
  defineShortTexts,
  fillVariables,
  variablesOf,
  wordingIn,
  type ShortText,
  type ShortTextDefinition,
} from '../templates/short-text.js';
import type { Notice } from '../templates/template.js';

/** These stand in every registered template, so they are translated with the short texts. */
const { closing, yes, no } = defineShortTexts('whatsAppFrame');

const EXAMPLES: Partial<Record<string, string>> = {
  link: 'https://blood.example.org/go?p=donor',
  phone: '9876543210',
  blood: 'O+ whole blood',
  hospital: 'City Hospital',
  time: 'Sat, 26 Dec, 7:30 pm',
  date: '26 December 2026',
};

/** What the two buttons of an alert mean, in their order. */
const QUICK_REPLIES = ['yes', 'no'] as const;

const templateName = ({ name }: ShortTextDefinition): string =>
  `veersetu_${name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)}`;

export const isMarketing = ({ purpose }: ShortTextDefinition): boolean =>
  purpose === 'alert' || purpose === 'bulk';

export interface WhatsAppTemplate {
  name: string;
  language: Language;
  category: 'MARKETING' | 'UTILITY';
  components: (
    | { type: 'BODY'; text: string; example?: { body_text: string[][] } }
    | { type: 'BUTTONS'; buttons: { type: 'QUICK_REPLY'; text: string }[] }
  )[];
}

/** A short text as Meta's API for creating templates takes it. */
export function whatsAppTemplateOf(
  definition: ShortTextDefinition,
  language: Language,
): WhatsAppTemplate {
  const wording = wordingIn(definition, language).text;
  // Meta takes no template that ends in a variable, and a member must know the way out.
  const wayOut = wordingIn(closing.definition, language).text;
  const examples = variablesOf(wording).map((variable) => EXAMPLES[variable] ?? 'Asha Rao');
  const buttons =
    definition.buttons &&
    [yes, no].map((reply) => ({
      type: 'QUICK_REPLY' as const,
      text: wordingIn(reply.definition, language).text,
    }));
  return {
    name: templateName(definition),
    language,
    category: isMarketing(definition) ? 'MARKETING' : 'UTILITY',
    components: [
      {
        type: 'BODY',
        text: `${fillVariables(wording, (_, index) => `{{${index + 1}}}`)}\n\n${wayOut}`,
        ...(examples.length > 0 && { example: { body_text: [examples] } }),
      },
      ...(buttons ? [{ type: 'BUTTONS' as const, buttons }] : []),
    ],
  };
}

/** A tap comes back with the id of the delivery that asked, which only its reader knows. */
const payloadOf = (answer: string, deliveryId: string): string => `${answer}.${deliveryId}`;

export function templateMessage(
  { definition, values }: ShortText,
  wanted: Language,
  deliveryId: string,
): object {
  const { language, text } = wordingIn(definition, wanted);
  const given = values(language);
  const parameters = variablesOf(text).map((variable) => ({
    type: 'text',
    // A variable may not be empty or hold a line break.
    text:
      String(given[variable] ?? '')
        .replace(/\s+/g, ' ')
        .trim() || '-',
  }));
  const buttons = (definition.buttons ? QUICK_REPLIES : []).map((reply, index) => ({
    type: 'button',
    sub_type: 'quick_reply',
    index: String(index),
    parameters: [{ type: 'payload', payload: payloadOf(reply, deliveryId) }],
  }));
  const components = [...(parameters.length > 0 ? [{ type: 'body', parameters }] : []), ...buttons];
  return {
    type: 'template',
    template: { name: templateName(definition), language: { code: language }, components },
  };
}

/** Meta takes these only within 24 hours of the member's own last message. */
export const chatMessage = (
  { text, buttons }: NonNullable<Notice['chat']>,
  deliveryId: string,
): object =>
  buttons
    ? {
        type: 'interactive',
        interactive: {
          type: 'button',
          body: { text },
          action: {
            buttons: buttons.map(({ answer, title }) => ({
              type: 'reply',
              reply: { id: payloadOf(answer, deliveryId), title },
            })),
          },
        },
      }
    : { type: 'text', text: { body: text } };
