import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '@veersetu/domain/time/durations';
import type { Env } from '@veersetu/platform/programs/find-program';
import { StartupError } from '@veersetu/platform/settings/settings-from';
import { dataFolder, demoFolder, givenSettings } from '../data-dir/folders.js';
import { claimFolder } from '../data-dir/running.js';
import { ensureSecrets } from '../data-dir/secrets.js';
import { demoGuide } from '../demo/guide.js';
import { demoSettings } from '../demo/settings.js';
import { generateCatalogues } from '../demo/stock.js';
import { SERVICES, urlSettingOf } from '../system/apps.js';

import { banner } from '../system/banner.js';
import { centresAdvice } from '../system/centres-advice.js';
import { startMissingProviders } from '../system/local-texts.js';
import { checkPortIsFree, localUrl, readPublicAddress } from '../system/public-address.js';
import { startSplit } from '../system/split.js';
import { Interrupted, stopController } from '../system/stop-signal.js';
import { startMissingStores } from '../system/stores.js';

/** Mails a second. The usual limit is a mail provider's, and Mailpit has none. */
const MAILPIT_RATE = '200';
const READY_POLL = 100;
const READY_WITHIN = 2 * MINUTE;
const APPS_CLOSE_WITHIN = 20 * SECOND;

export interface StartOptions {
  split?: boolean;
  demo?: boolean;
}

/** Answers the services' addresses. */
async function startTogether(stack: AsyncDisposableStack, env: Env): Promise<Env> {
  const { startInProcess } = await import('../system/in-process.js');
  const system = await startInProcess({ env });
  // An app that waits on a store that is away must not keep the others from stopping.
  stack.defer(() => Promise.race([system.close(), sleep(APPS_CLOSE_WITHIN)]));
  return Object.fromEntries(SERVICES.map(urlSettingOf).map((name) => [name, system.env[name]]));
}

/** Answers its settings, which take the place of any real ones: made-up searches stay on this machine. */
async function startGeneratedNetwork(stack: AsyncDisposableStack): Promise<Env> {
  const { UhiStandIn } = await import('../demo/uhi-stand-in.js');
  return stack.use(await UhiStandIn.start(generateCatalogues)).settings;
}

async function untilReady(url: string, signal: AbortSignal): Promise<void> {
  const deadline = Date.now() + READY_WITHIN;
  for (;;) {
    const reply = await fetch(`${url}/health/ready`, { signal });
    if (reply.ok) return;
    const { message } = (await reply.json()) as { message: string };
    if (Date.now() > deadline) throw new StartupError(`VeerSetu did not become ready. ${message}`);
    await sleep(READY_POLL);
  }
}

/** Brings the system up. Whatever it starts goes on `stack`, which stops it in the reverse order. */
async function bringUp(
  stack: AsyncDisposableStack,
  stop: AbortController,
  { split = false, demo = false }: StartOptions,
): Promise<void> {
  const given = demo ? demoSettings(givenSettings()) : givenSettings();
  const folder = demo ? demoFolder(given) : dataFolder(given);
  const address = readPublicAddress(given);
  const giveUp = (error: unknown): void => stop.abort(error);

  const claim = stack.use(await claimFolder(folder));
  stop.signal.addEventListener('abort', () => {
    claim.note({ state: 'stopping' }).catch(() => undefined);
  });
  await checkPortIsFree(address);
  const secrets = await ensureSecrets(folder, given);

  console.error('Starting VeerSetu ...');
  const stores = await startMissingStores(stack, { folder, env: given, withKafka: split, giveUp });
  const texts = await startMissingProviders(stack, given, address);
  const network = demo ? await startGeneratedNetwork(stack) : {};
  stop.signal.throwIfAborted();

  const defaults = { LOG_LEVEL: 'warn', ...(stores.inboxUrl && { MAIL_RATE: MAILPIT_RATE }) };
  const env = {
    ...defaults,
    ...secrets,
    ...given,
    ...address,
    ...stores.addresses,
    ...texts.settings,
    ...network,
  };
  const services = split
    ? await startSplit(stack, { env, giveUp, started: (apps) => claim.note({ apps }) })
    : await startTogether(stack, env);
  await untilReady(localUrl(address), stop.signal);

  if (demo) {
    const { seedDemo } = await import('../demo/seed.js');
    await seedDemo({ ...env, ...services }, stop.signal);
    const { setUpDonorsPhone } = await import('../demo/donors-phone.js');
    if (!stop.signal.aborted) await setUpDonorsPhone({ ...env, ...services }, texts);
  }
  stop.signal.throwIfAborted();

  const { PUBLIC_URL } = address;
  const [{ inboxUrl }, textsUrl] = [stores, texts.catcher?.url];
  const guide = demo
    ? demoGuide(folder, inboxUrl, texts.catchesAll ? textsUrl : undefined)
    : await centresAdvice({ ...env, ...services });
  await claim.note({
    state: 'ready',
    addresses: { PUBLIC_URL, NAMESPACE: given.NAMESPACE, ...stores.addresses, ...services },
    inboxUrl,
    textsUrl,
  });
  console.log(banner({ url: PUBLIC_URL, inboxUrl, textsUrl, folder, env, guide }));
}

export async function start(options: StartOptions): Promise<void> {
  const stop = stopController();
  const stack = new AsyncDisposableStack();
  try {
    await bringUp(stack, stop, options);
    if (!stop.signal.aborted) await once(stop.signal, 'abort');
    console.error('\nStopping ...');
    stop.signal.throwIfAborted();
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
  } finally {
    await stack.disposeAsync();
  }
}
