import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { LinkedCentre } from '@veersetu/contracts/calls/centres';
import { Problem } from '@veersetu/platform/calls/problem';
import { CentresService } from '../centres/centres.service.js';
import { PartnersService } from '../partners/partners.service.js';

/** The centre for which a caller acts. */
export interface Counter extends Pick<LinkedCentre, 'centreId' | 'name' | 'city' | 'pinCode'> {
  partnerId: string;
  organization: string;
}

@Injectable()
export class CounterPolicy {
  constructor(
    private readonly partnersService: PartnersService,
    private readonly centresService: CentresService,
  ) {}

  async toRead(actor: Actor, partnerId: string): Promise<Counter> {
    // A key acts as its partner's owner, who may be on another's staff too.
    if (actor.key && actor.key.partnerId !== partnerId) throw new Problem('FORBIDDEN');
    const partner = await this.partnersService.requireRole(actor, partnerId, 'staff');
    const { centreId } = partner;
    if (!centreId) throw new Problem('NOT_A_CENTRE');
    // A later list may have dropped the centre, and the link still stands.
    const listed = (await this.centresService.directory()).find(centreId);
    return {
      ...{ partnerId, centreId, organization: partner.name },
      name: listed?.name ?? partner.centreName ?? partner.name,
      city: listed?.city || partner.city,
      pinCode: listed?.pinCode ?? partner.pincode,
    };
  }

  /** A test key changes nothing that a person would see. */
  toChange(actor: Actor, partnerId: string): Promise<Counter> {
    if (actor.key?.test) throw new Problem('FORBIDDEN');
    return this.toRead(actor, partnerId);
  }
}
