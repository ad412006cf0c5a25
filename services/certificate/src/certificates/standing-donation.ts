import type { Reply } from '@veersetu/contracts/calls';
import type { ServiceClient } from '@veersetu/platform/calls/service-client';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';

/** Read afresh each time, so that a revocation counts before its event has arrived. */
export async function findStandingDonation(
  serviceClient: ServiceClient,
  vid: string,
): Promise<Reply<'describeDonation'> | null> {
  const donation = await serviceClient.call('describeDonation', { vid }).catch(notFoundAsNull);
  return donation?.revoked ? null : donation;
}
