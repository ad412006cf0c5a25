import { createHmac } from 'node:crypto';
import { z } from 'zod';
import type { CaughtText } from './caught-text.js';

/** A template as it is registered with Meta. */
export interface RegisteredTemplate {
  name: string;
  language: string;
  components: { text?: string; buttons?: { text: string }[] }[];
}

const LONGEST = { body: 1024, label: 20, payload: 128 };

const parameter = z
  .object({ text: z.string().regex(/^[^\n]+$/), payload: z.string().max(LONGEST.payload) })
  .partial();
const addressed = { messaging_product: z.literal('whatsapp'), to: z.string().regex(/^\d{8,15}$/) };

const outgoing = z.discriminatedUnion('type', [
  z.object({ ...addressed, type: z.literal('text'), text: z.object({ body: z.string() }) }),
  z.object({
    ...addressed,
    type: z.literal('interactive'),
    interactive: z.object({
      body: z.object({ text: z.string().max(LONGEST.body) }),
      action: z.object({
        buttons: z
          .array(
            z.object({
              reply: z.object({
                id: z.string().max(LONGEST.payload),
                title: z.string().max(LONGEST.label),
              }),
            }),
          )
          .min(1)
          .max(3),
      }),
    }),
  }),
  z.object({
    ...addressed,
    type: z.literal('template'),
    template: z.object({
      name: z.string(),
      language: z.object({ code: z.string() }),
      components: z.array(z.object({ type: z.string(), parameters: z.array(parameter) })),
    }),
  }),
]);

const ERRORS = {
  malformed: 100,
  windowClosed: 131047,
  wrongVariables: 132000,
  unknownTemplate: 132001,
};

type Shown = Pick<CaughtText, 'phone' | 'text' | 'buttons' | 'template'>;

/** What the phone shows for a call to the Cloud API, or the code with which Meta would refuse it. */
export function readWhatsAppMessage(
  body: unknown,
  templates: readonly RegisteredTemplate[],
  hasWritten: (phone: string) => boolean,
): Shown | number {
  const message = outgoing.safeParse(body).data;
  if (!message) return ERRORS.malformed;
  const phone = message.to.slice(-10);
  if (message.type !== 'template' && !hasWritten(phone)) return ERRORS.windowClosed;
  if (message.type === 'text') return { phone, text: message.text.body, buttons: [] };
  if (message.type === 'interactive') {
    const { body, action } = message.interactive;
    return {
      phone,
      text: body.text,
      buttons: action.buttons.map(({ reply }) => ({ title: reply.title, payload: reply.id })),
    };
  }
  const { name, language, components } = message.template;
  const registered = templates.find((it) => it.name === name && it.language === language.code);
  if (!registered) return ERRORS.unknownTemplate;
  const wording = registered.components.map(({ text }) => text ?? '').join('');
  const labels = registered.components.flatMap(({ buttons }) => buttons ?? []);
  const [values = [], payloads = []] = ['body', 'button'].map((type) =>
    components.filter((it) => it.type === type).flatMap(({ parameters }) => parameters),
  );
  if (values.length !== wording.split('{{').length - 1 || payloads.length !== labels.length)
    return ERRORS.wrongVariables;
  return {
    phone,
    template: name,
    text: wording.replace(
      /\{\{(\d+)\}\}/g,
      (_, place: string) => values[Number(place) - 1]?.text ?? '',
    ),
    buttons: labels.map(({ text }, index) => ({
      title: text,
      payload: payloads[index]?.payload ?? '',
    })),
  };
}

/** The body of a webhook call that carries these `messages` or `statuses`. */
export const webhookBody = (value: object): string =>
  JSON.stringify({
    object: 'whatsapp_business_account',
    entry: [
      {
        id: 'local',
        changes: [{ field: 'messages', value: { messaging_product: 'whatsapp', ...value } }],
      },
    ],
  });

export const signatureOf = (body: string, appSecret: string): string =>
  `sha256=${createHmac('sha256', appSecret).update(body).digest('hex')}`;
