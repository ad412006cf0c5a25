import { Injectable } from '@nestjs/common';
import { TEXT_SERVICES } from '@veersetu/contracts/calls/channels';
import { inEachLanguage, LANGUAGES } from '@veersetu/domain/languages/languages';
import { settingsFrom } from '@veersetu/platform/settings/settings-from';
import { z } from 'zod';

export const BLANKS = [
  'phone',
  'templateId',
  'language',
  'text',
  'blood',
  'hospital',
  'time',
  'link',
  'id',
  'var1',
  'var2',
  'var3',
] as const;
export type Blank = (typeof BLANKS)[number];
export const BLANK = /\{\{(\w*)\}\}/g;

export const usesBlank = (body: object, blank: Blank): boolean =>
  JSON.stringify(body).includes(`{{${blank}}}`);

function checkBlanks(body: object, context: z.RefinementCtx): void {
  const used = [...JSON.stringify(body).matchAll(BLANK)].map(([, name]) => name);
  const unknown = used.find((name) => !BLANKS.some((known) => known === name));
  if (unknown !== undefined)
    context.addIssue(`has {{${unknown}}}, which is none of ${BLANKS.join(', ')}`);
  if (!used.includes('phone')) context.addIssue('must hold {{phone}}');
}

const templateIds = z.strictObject({
  ...inEachLanguage(() => z.string().optional()),
  en: z.string(),
});

const provider = z
  .strictObject({
    via: z.enum(TEXT_SERVICES).default('sms'),
    url: z.url({ protocol: /^https?$/ }),
    headers: z.record(z.string(), z.string()).default({}),
    encoding: z.enum(['json', 'form']).default('json'),
    body: z.record(z.string(), z.json()).superRefine(checkBlanks),
    /** The ids of the alert as it was first released. */
    templateIds: templateIds.optional(),
    /** The ids of the texts that `veersetu templates` prints, by their names. */
    templates: z.record(z.string(), templateIds).optional(),
    /** For a provider without ids: the languages that it delivers. Any other is sent in English. */
    languages: z.array(z.enum(LANGUAGES)).default(['en', 'hi']),
    /** The field of the provider's JSON answer that holds the id which its reports name. */
    idField: z.string().default('message'),
    /** For a provider that answers 200 even when it refuses. */
    acceptedIf: z.string().optional(),
    /** Messages a second, over all replicas together. */
    rate: z.number().positive().default(10),
  })
  .refine(
    ({ templates, body }) => !templates || usesBlank(body, 'text') || usesBlank(body, 'var1'),
    {
      path: ['body'],
      error: 'must hold {{text}}, or {{var1}} to {{var3}}, when templates is set',
    },
  );
export type Provider = z.output<typeof provider>;

function readProvider(typed: string, context: z.RefinementCtx): Provider {
  try {
    return provider.parse(JSON.parse(typed));
  } catch (error) {
    // JSON's own message quotes the text, which holds the provider's key.
    const faults =
      error instanceof z.ZodError ? error.issues : [{ path: [], message: 'must be JSON' }];
    for (const { path, message } of faults)
      context.addIssue([path.join('.'), message].join(' ').trim());
    return z.NEVER;
  }
}

@Injectable()
export class SmsSettings extends settingsFrom(
  z.object({
    SMS_PROVIDER: z.string().transform(readProvider).optional(),
    /** With it, a message counts as sent only when the provider's report says so. */
    SMS_REPORT_SECRET: z
      .string()
      .regex(/^[!-~]{16,256}$/, 'must be 16 to 256 characters, without spaces')
      .optional(),
  }),
) {}
