import type { WatchedRequest } from '@veersetu/contracts/calls/console-requests';
import { risksOf } from '@veersetu/domain/requests/risks';
import { alertCountsOf, needOf } from './request.presenter.js';
import type { BloodRequest } from './request.schema.js';

/** A request as the console lists it, without its patient. */
export function watchedOf(request: BloodRequest, now: Date): WatchedRequest {
  const { status, requester, radiusKm, formId, closedAsFalse } = request;
  return {
    ...needOf(request, now),
    ...{ requester, radiusKm, closedAsFalse },
    ...alertCountsOf(request),
    risks: status === 'open' ? risksOf(request, now) : [],
    // Retention purges what it forgets, so a request that is only forgotten has lost its requester.
    requesterErased: request.forgotten && !request.purged,
    hasForm: formId !== null,
  };
}
