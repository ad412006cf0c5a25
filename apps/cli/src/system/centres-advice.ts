import {
  CENTRE_DIRECTORY_URL,
  IMPORT_CENTRES_COMMAND,
} from '@veersetu/domain/places/centre-sources';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import type { Env } from '@veersetu/platform/programs/find-program';

const NO_CENTRES = [
  '',
  'No blood centres are listed yet, so visitors are sent to e-RaktKosh.',
  `Download the government's directory from ${CENTRE_DIRECTORY_URL}`,
  `and load it: ${IMPORT_CENTRES_COMMAND}`,
];

/** Lines for the banner of a system that has no list of blood centres. */
export async function centresAdvice(env: Env): Promise<string[]> {
  const serviceClient = ServiceClient.from(env);
  try {
    return (await serviceClient.call('getCentreList', {})).source === 'none' ? NO_CENTRES : [];
  } finally {
    await serviceClient.close();
  }
}
