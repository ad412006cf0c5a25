import { isConfirmationOpen } from '@veersetu/domain/requests/progress';
import { BloodRequest } from './request.schema.js';

// A case is one patient's needs, which share a `caseId`. Each need keeps a copy of the case's
// details, so that a search reads one document. An ended need keeps them as they were.

export type Site = Pick<BloodRequest, 'hospital' | 'city' | 'pincode' | 'anchor' | 'centreId'>;

export const siteOf = ({ hospital, city, pincode, anchor, centreId }: Site): Site => ({
  hospital,
  city,
  pincode,
  anchor,
  centreId,
});

export const openNeeds = (needs: readonly BloodRequest[]): BloodRequest[] =>
  needs.filter(({ status }) => status === 'open');

/** The need that has followed the case furthest: one that is open, or else the last to end. */
export const latestNeed = (needs: readonly BloodRequest[]): BloodRequest | undefined =>
  openNeeds(needs)[0] ?? needs.toSorted((a, b) => Number(a.endedAt) - Number(b.endedAt)).at(-1);

/** What a further need of the same case starts from. */
export function caseDetailsOf(need: BloodRequest): Partial<BloodRequest> {
  const { caseId, requester, partnerId, test, patient, formId, unverified, bloodGroup, bombay } =
    need;
  return {
    ...{ caseId, requester, partnerId, test, patient, formId, unverified, bloodGroup, bombay },
    ...siteOf(need),
    handedOverTo: need.handedOverTo,
    atDesk: need.atDesk,
    caseOwner: need.caseOwner,
  };
}

/** The member who asked for their own patient. Null where an organization filed it. */
export const familyOf = ({ requester, partnerId, handedOverTo }: BloodRequest): string | null =>
  partnerId && !handedOverTo ? null : requester;

export const mayAddNeed = (
  { shelf, closedAsFalse, forgotten, patientDied, endedAt }: BloodRequest,
  now: Date,
): boolean =>
  !shelf && !closedAsFalse && !forgotten && !patientDied && isConfirmationOpen(endedAt, now);

/** The requests for which `familyOf` is their requester. */
export const ASKED_BY_FAMILY = { $or: [{ partnerId: null }, { handedOverTo: { $ne: null } }] };
