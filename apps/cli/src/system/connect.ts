import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Problem } from '@veersetu/platform/calls/problem';
import type { Env } from '@veersetu/platform/programs/find-program';
import { dataFolder, demoFolder, givenSettings } from '../data-dir/folders.js';
import { findRunning } from '../data-dir/running.js';
import { readSecrets } from '../data-dir/secrets.js';
import { StartupError } from '@veersetu/platform/settings/settings-from';

interface Target {
  env: Env;
  /** The local Mailpit, if mail goes there. */
  inboxUrl?: string | undefined;
}

async function findTarget(): Promise<Target> {
  const given = givenSettings();
  for (const folder of [dataFolder(given), demoFolder(given)]) {
    const running = await findRunning(folder);
    if (!running) continue;
    if (running.state !== 'ready') throw new StartupError(`VeerSetu is ${running.state}.`);
    const env = { ...(await readSecrets(folder)), ...given, ...running.addresses };
    return { env, inboxUrl: running.inboxUrl };
  }
  // In a cluster there is no data folder, and the settings name the services.
  if (given.SERVICE_SECRET && given.AUTH_URL) return { env: given };
  throw new StartupError(
    `VeerSetu is not running on ${dataFolder(given)}. Start it with \`npm start\`, ` +
      'or set DATA_DIR as the running system has it.',
  );
}

/** Runs a command against the system that is up. A refusal becomes a message for the operator. */
export async function withRunningSystem(
  command: (serviceClient: ServiceClient, target: Target) => Promise<void>,
): Promise<void> {
  const target = await findTarget();
  const serviceClient = ServiceClient.from(target.env);
  try {
    await command(serviceClient, target);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const fields = Object.entries(error.body.fields ?? {}).map(([name, why]) => `${name}: ${why}`);
    const cause = error.cause instanceof Error ? [error.cause.message] : [];
    throw new StartupError([error.message, ...fields, ...cause].join('\n  '));
  } finally {
    await serviceClient.close();
  }
}
