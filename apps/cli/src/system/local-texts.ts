import { readSite } from '@veersetu/directories/site';
import { renamedAll } from '@veersetu/domain/site/site-name';
import type { Env } from '@veersetu/platform/programs/find-program';
import { TextCatcher } from '@veersetu/supervisor/text-catcher/text-catcher';
import { isThisMachine, localUrl, type PublicAddress } from './public-address.js';

export interface LocalTexts {
  settings: Env;
  catcher?: TextCatcher;
  /** Nothing can reach a real phone. */
  catchesAll: boolean;
}

/**
 * Catches the channels for which no provider is set. A public site never has it, since its members
 * would wait for codes that only the operator can see.
 */
export async function startMissingProviders(
  stack: AsyncDisposableStack,
  env: Env,
  address: PublicAddress,
): Promise<LocalTexts> {
  const lacksSms = !env.SMS_PROVIDER;
  const lacksWhatsApp = !env.WHATSAPP_TOKEN && !env.WHATSAPP_PHONE_ID;
  if (!isThisMachine(address.PUBLIC_URL) || !(lacksSms || lacksWhatsApp))
    return { settings: {}, catchesAll: false };
  const { whatsAppTemplates } = await import('@veersetu/notify/short-texts');
  const { name } = await readSite(env.SITE_FILE);
  const catcher = stack.use(await TextCatcher.start(renamedAll(whatsAppTemplates, name)));
  catcher.gatewayUrl = localUrl(address);
  const { sms, whatsapp } = catcher.settings;
  return {
    settings: { ...(lacksSms && sms), ...(lacksWhatsApp && whatsapp) },
    catcher,
    catchesAll: lacksSms && lacksWhatsApp,
  };
}
