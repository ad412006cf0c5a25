import { readSite } from '@veersetu/directories/site';
import { renamed, renamedAll } from '@veersetu/domain/site/site-name';
import { dltTemplates, whatsAppTemplates } from '@veersetu/notify/short-texts';
import { SmsSettings } from '@veersetu/notify/sms/sms.settings';
import { givenSettings } from '../data-dir/folders.js';

const indented = (text: string): string => text.replace(/^(?=.)/gm, '    ');

function smsSection(templates: typeof dltTemplates): string[] {
  return [
    'SMS: register these on your DLT portal, all but the English ones as Unicode.',
    'Then put the ids under "templates" in SMS_PROVIDER, by name and language.',
    ...templates.flatMap(({ name, language, text, variables }) => [
      '',
      `  ${name} (${language})  ${variables.map((variable, index) => `var${index + 1}: ${variable}`).join(', ')}`.trimEnd(),
      indented(text),
    ]),
  ];
}

function whatsAppSection(templates: typeof whatsAppTemplates): string[] {
  return [
    'WhatsApp: create these in WhatsApp Manager, under these very names.',
    ...templates.flatMap(({ name, language, category, components }) => [
      '',
      `  ${name} (${language}, ${category})`,
      ...components.map((part) =>
        indented(
          part.type === 'BODY'
            ? part.text
            : `Quick replies: ${part.buttons.map(({ text }) => `[${text}]`).join(' ')}`,
        ),
      ),
    ]),
  ];
}

/** What SMS_PROVIDER's `templates` lacks, and what it names that does not exist. */
function gapsIn(registered: Record<string, unknown>): string[] {
  const names = new Set(dltTemplates.map(({ name }) => name));
  const given = new Set(Object.keys(registered));
  const gaps = {
    'has no id for': names.difference(given),
    'names no such template': given.difference(names),
  };
  return Object.entries(gaps).flatMap(([gap, which]) =>
    which.size > 0 ? `SMS_PROVIDER ${gap}: ${[...which].join(', ')}` : [],
  );
}

export async function printTemplates({ json = false }: { json?: boolean }): Promise<void> {
  const env = givenSettings();
  const { name, details } = await readSite(env.SITE_FILE);
  const sms = dltTemplates.filter(({ language }) => details.languages.includes(language));
  const whatsapp = whatsAppTemplates.filter(({ language }) => details.languages.includes(language));
  const site = env.PUBLIC_URL?.replace(/\/$/, '') ?? 'PUBLIC_URL';
  const links = [`${site}/ATD?`, `${site}/go?`];
  const lines = [
    `Have your carrier allow links that begin with ${links.join(' and ')}`,
    'English is needed. A text that you do not register in another language goes out in English.',
    '',
    ...smsSection(sms),
    '',
    ...whatsAppSection(whatsapp),
  ];
  const all = { links, sms, whatsapp };
  console.log(
    json ? JSON.stringify(renamedAll(all, name), null, 2) : renamed(lines.join('\n'), name),
  );
  const registered = new SmsSettings(env).SMS_PROVIDER?.templates;
  if (registered) for (const gap of gapsIn(registered)) console.error(gap);
}
