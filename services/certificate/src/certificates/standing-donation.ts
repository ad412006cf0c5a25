import type { Reply } from '@veersetu/contracts/calls';
import type { Peers } from '@veersetu/platform/calls/peers';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';

/** Read afresh each time, so that a revocation counts before its event has arrived. */
export async function findStandingDonation(
  peers: Peers,
  vid: string,
): Promise<Reply<'describeDonation'> | null> {
  const donation = await peers.call('describeDonation', { vid }).catch(notFoundAsNull);
  return donation?.revoked ? null : donation;
}
