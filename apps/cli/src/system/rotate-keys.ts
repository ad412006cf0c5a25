import { SERVICE_NAMES, type ServiceName } from '@veersetu/contracts/call';
import type { Reply } from '@veersetu/contracts/calls';
import type { ServiceClient } from '@veersetu/platform/calls/service-client';
import { StartupError } from '@veersetu/platform/settings/settings-from';

const MAX_PASSES = 5;

interface Tally {
  service: ServiceName;
  resealed: number;
  unreadable: number;
}

async function passOver(serviceClient: ServiceClient, service: ServiceName): Promise<Tally> {
  const tally = { service, resealed: 0, unreadable: 0 };
  let from: string | null = null;
  do {
    const batch: Reply<'authReseal'> = await serviceClient.call(`${service}Reseal`, { from });
    tally.resealed += batch.resealed;
    tally.unreadable += batch.unreadable;
    from = batch.next;
  } while (from);
  return tally;
}

/** A running service may copy an old value behind the pass, so only a pass that finds none ends it. */
async function rotateService(serviceClient: ServiceClient, service: ServiceName): Promise<Tally> {
  let resealed = 0;
  for (let passes = 0; passes < MAX_PASSES; passes += 1) {
    const pass = await passOver(serviceClient, service);
    if (pass.resealed === 0) return { ...pass, resealed };
    resealed += pass.resealed;
  }
  throw new StartupError(
    `${service} keeps writing under another key. Give every replica the same ENCRYPTION_KEYS.`,
  );
}

export const rotateKeys = (serviceClient: ServiceClient): Promise<Tally[]> =>
  Promise.all(SERVICE_NAMES.map((service) => rotateService(serviceClient, service)));
