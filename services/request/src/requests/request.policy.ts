import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { Confirmer } from '@veersetu/contracts/calls/donors';
import { KnownPartnersService, type Membership } from '@veersetu/directories/known-partners';
import { Problem } from '@veersetu/platform/calls/problem';
import { familyOf } from './patient-case.js';
import type { BloodRequest } from './request.schema.js';

export interface Standing extends Confirmer {
  /** They act for the family: they filed it, or work for the organization that has the case. */
  isFiler: boolean;
  /** The organization for which they act. */
  partnerId?: string;
}

/** On a request that was closed as false, the word of whoever filed it counts for nothing. */
export const isBelieved = (request: BloodRequest, standing?: Standing): boolean =>
  !request.closedAsFalse || standing?.isFiler === false;

export const isStaffOf = (request: BloodRequest, standing?: Standing): boolean =>
  request.partnerId !== null && standing?.partnerId === request.partnerId;

/** The family cannot vouch for itself. A helpline that it has turned to can. */
export const mayVouch = (request: BloodRequest, standing?: Standing): boolean =>
  standing?.isFiler === false || isStaffOf(request, standing);

export const standingOf = ({ _id, name }: Membership, request: BloodRequest): Standing => ({
  role: 'partner',
  organization: name,
  partnerId: _id,
  isFiler: _id === request.partnerId,
});

/** Who may do what with a request. Each check answers the caller's standing, or refuses. */
@Injectable()
export class RequestPolicy {
  constructor(private readonly partners: KnownPartnersService) {}

  /** To amend it, or add a need to it: its family, its organization's staff, and administrators. */
  async toManage(actor: Actor, request: BloodRequest): Promise<Standing> {
    const standing = await this.toClose(actor, request);
    if (request.shelf) throw new Problem('NO_PATIENT');
    return standing;
  }

  /** The same people. It is all that an appeal shares with a patient's request. */
  toClose(actor: Actor, request: BloodRequest): Promise<Standing> {
    return this.standing(actor, request, ({ _id }) => _id === request.partnerId);
  }

  /** To check its donors in, or defer them: only its blood centre. A test request is at its own partner's. */
  async toServe(actor: Actor, request: BloodRequest): Promise<Membership & { centreId: string }> {
    const partners =
      actor.key && actor.key.test !== request.test ? [] : await this.partners.actedForBy(actor);
    const partner = partners.find(({ _id, centreId }) =>
      request.test ? _id === request.partnerId : centreId !== null && centreId === request.centreId,
    );
    if (!partner?.centreId) throw new Problem('FORBIDDEN');
    return { ...partner, centreId: partner.centreId };
  }

  /** To read it, and to say what became of its pledges: also a partner linked to its centre. */
  toFollow(actor: Actor, request: BloodRequest): Promise<Standing> {
    const isAt = ({ centreId }: Membership): boolean =>
      !request.test && centreId !== null && centreId === request.centreId;
    return this.standing(
      actor,
      request,
      (partner) => partner._id === request.partnerId || isAt(partner),
    );
  }

  private async standing(
    actor: Actor,
    request: BloodRequest,
    hasRight: (partner: Membership) => boolean,
  ): Promise<Standing> {
    const { uid, role, key } = actor;
    if (key && key.test !== request.test) throw new Problem('FORBIDDEN');
    if (!key && uid === familyOf(request)) {
      return { role: 'requester', organization: null, isFiler: true };
    }
    const memberships = await this.membershipsOf(actor, request);
    // Someone who works for both the helpline and the centre is the filer first.
    const entitled = memberships.filter(hasRight);
    const partner = entitled.find(({ _id }) => _id === request.partnerId) ?? entitled[0];
    if (partner) return standingOf(partner, request);
    if (role === 'ADMIN') return { role: 'administrator', organization: null, isFiler: false };
    throw new Problem('FORBIDDEN');
  }

  /** An administrator's own right does not wait for the partner service. */
  private async membershipsOf(
    actor: Actor,
    { partnerId, centreId }: BloodRequest,
  ): Promise<Membership[]> {
    if (!partnerId && !centreId) return [];
    const asked = this.partners.actedForBy(actor);
    return actor.role === 'ADMIN' ? asked.catch(() => []) : asked;
  }
}
