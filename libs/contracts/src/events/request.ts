import { ENDINGS, PLEDGE_ENDINGS } from '@veersetu/domain/requests/states';
import { z } from 'zod';
import * as value from '../values.js';

const request = z.object({
  rid: value.id,
  requester: value.id,
  /** The partner whose API key filed the request. */
  partnerId: value.id.nullable(),
  /** Filed with a test key: no person is to hear of it. */
  test: z.boolean(),
});
const pledge = request.extend({ pledgeId: value.id, donor: value.id });
const donation = z.object({ vid: value.id, donor: value.id.nullable() });

export const requestEvents = {
  'request.opened': request,
  /** `donors` hold live pledges, and what they were told has changed. */
  'request.amended': request.extend({ donors: z.array(value.id) }),
  'request.pool-exhausted': request,
  'request.ended': request.extend({
    status: z.enum(ENDINGS),
    /** Who ended it, if a person did. */
    by: value.id.nullable(),
    /** Donors whose live pledges the ending released, and those who gave. */
    released: z.array(value.id),
    gave: z.array(value.id),
  }),
  'wave.sent': z.object({
    rid: value.id,
    neededBy: value.time,
    alerts: z.array(z.object({ uid: value.id, km: z.number() })),
  }),
  'pledge.made': pledge,
  'pledge.left-standby': pledge,
  'pledge.due-soon': pledge,
  'pledge.ended': pledge.extend({ status: z.enum(PLEDGE_ENDINGS) }),
  'pledge.donation-claimed': pledge,
  'donation.confirmed': donation,
  'donation.revoked': donation,
  'donor.rested': z.object({ uid: value.id }),
  'rapidpass.applied': z.object({ uid: value.id, rid: value.id }),
};
