import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { Confirmer } from '@veersetu/contracts/calls/donors';
import { Problem } from '@veersetu/platform/calls/problem';
import type { BloodRequest } from './request.schema.js';

/** Who may do what with a request. Each check answers the caller's standing, or refuses. */
@Injectable()
export class Rights {
  /** To amend it, cancel it, or add a need to it. */
  toManage(actor: Actor, request: BloodRequest): Promise<Confirmer> {
    if (actor.uid === request.requester) {
      return Promise.resolve({ role: 'requester', organization: null });
    }
    if (actor.role === 'ADMIN')
      return Promise.resolve({ role: 'administrator', organization: null });
    return Promise.reject(new Problem('FORBIDDEN'));
  }

  /** To read it, and to say what became of its pledges. */
  toFollow(actor: Actor, request: BloodRequest): Promise<Confirmer> {
    return this.toManage(actor, request);
  }
}
