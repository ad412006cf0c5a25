import { findChromium } from '@veersetu/platform/programs/find-chromium';
import type { Env } from '@veersetu/platform/programs/find-program';

interface Facts {
  url: string;
  inboxUrl: string | undefined;
  textsUrl: string | undefined;
  folder: string;
  env: Env;
  guide: string[];
}

const NO_CHROMIUM = [
  '',
  'No Chromium was found, so certificates wait. Everything else works.',
  'Install Chrome or Chromium, or set CHROME_PATH, and they will be made and mailed.',
];

export function banner({ url, inboxUrl, textsUrl, folder, env, guide }: Facts): string {
  return [
    '',
    'VeerSetu is ready.',
    '',
    `  Open   ${url}`,
    ...(inboxUrl ? [`  Mail   ${inboxUrl}  (SMTP_URL is not set, so all mail stays here)`] : []),
    ...(textsUrl
      ? [`  Phones ${textsUrl}  (SMS and WhatsApp stay here until they have a provider)`]
      : []),
    ...(env.KAFKA_BROKERS ? [`  Kafka  ${env.KAFKA_BROKERS}`] : []),
    `  Data   ${folder}`,
    ...(findChromium(env) ? [] : NO_CHROMIUM),
    ...guide,
    '',
    'Press Ctrl-C to stop.',
  ].join('\n');
}
