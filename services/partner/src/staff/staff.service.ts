import { Injectable } from '@nestjs/common';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import type { Incoming } from '@veersetu/platform/calls/handles';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { staffOf } from '../partners/partner.schema.js';
import { PartnersService } from '../partners/partners.service.js';
import { StaffInvitationsService } from './staff-invitations.service.js';

/** Changes to the staff write to their partner, so of two owners who leave at once, one stays. */
@Injectable()
export class StaffService {
  constructor(
    private readonly partnersService: PartnersService,
    private readonly staffInvitationsService: StaffInvitationsService,
    private readonly serviceClient: ServiceClient,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly auditService: AuditService,
  ) {}

  confirm({ actor, input: { partnerId, uid, role } }: Incoming<'confirmStaff'>): Promise<void> {
    return this.transactions.run(async () => {
      const partner = await this.partnersService.requireRole(actor, partnerId, 'owner');
      const was = found(staffOf(partner).find((member) => member.uid === uid));
      const is = { uid, role: role ?? was.role, confirmed: true };
      // An owner never signs in by SMS alone, so one who has only a number would be locked out.
      if (role === 'owner' && !(await this.serviceClient.call('getAccount', { uid })).email)
        throw new Problem('OWNER_NEEDS_EMAIL');
      const staff = staffOf(partner).map((member) => (member.uid === uid ? is : member));
      await this.partnersService.setStaff(partner, staff, actor.uid);
      if (!was.confirmed) {
        await this.outbox.add('staff.confirmed', partnerId, { partnerId, uid });
        await this.auditService.recordFor(partnerId, actor, 'member.staff-confirmed', uid);
      }
      if (is.role === was.role) return;
      const action = is.role === 'owner' ? 'member.owner-made' : 'member.owner-unmade';
      await this.auditService.recordFor(partnerId, actor, action, uid);
    });
  }

  async remove({ actor, input: { partnerId, uid } }: Incoming<'removeStaff'>): Promise<void> {
    const marks = await this.staffInvitationsService.marksOf(uid);
    await this.transactions.run(async () => {
      const partner = await (uid === actor.uid
        ? this.partnersService.get(partnerId)
        : this.partnersService.requireRole(actor, partnerId, 'owner'));
      found(staffOf(partner).find((member) => member.uid === uid));
      const others = staffOf(partner).filter((member) => member.uid !== uid);
      await this.partnersService.setStaff(partner, others, actor.uid);
      await this.staffInvitationsService.deleteAllFor(uid, partnerId, marks);
      await this.auditService.recordFor(partnerId, actor, 'member.staff-removed', uid);
    });
  }
}
