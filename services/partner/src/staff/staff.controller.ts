import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { roleOf } from '../partners/partner.schema.js';
import { PartnersService } from '../partners/partners.service.js';
import { StaffInvitationsService } from './staff-invitations.service.js';
import { StaffPresenter } from './staff.presenter.js';
import { StaffService } from './staff.service.js';

@Controller()
export class StaffController {
  constructor(
    private readonly partnersService: PartnersService,
    private readonly staffService: StaffService,
    private readonly staffInvitationsService: StaffInvitationsService,
    private readonly staffPresenter: StaffPresenter,
  ) {}

  @Handles('listMyPartners')
  async mine({ actor }: Incoming<'listMyPartners'>): Answer<'listMyPartners'> {
    return { items: await this.staffPresenter.partnersOf(actor.uid) };
  }

  @Handles('listStaff')
  async list({ actor, input }: Incoming<'listStaff'>): Answer<'listStaff'> {
    const partner = await this.partnersService.requireRole(actor, input.partnerId, 'staff');
    return this.staffPresenter.staff(partner, actor.uid);
  }

  @Handles('inviteStaff')
  async invite(incoming: Incoming<'inviteStaff'>): Answer<'inviteStaff'> {
    return this.staffPresenter.invitation(await this.staffInvitationsService.invite(incoming));
  }

  @Handles('withdrawStaffInvitation')
  async withdraw(incoming: Incoming<'withdrawStaffInvitation'>): Answer<'withdrawStaffInvitation'> {
    await this.staffInvitationsService.withdraw(incoming);
    return {};
  }

  @Handles('acceptStaffInvitation')
  async accept({
    actor,
    input,
  }: Incoming<'acceptStaffInvitation'>): Answer<'acceptStaffInvitation'> {
    await this.staffInvitationsService.accept(actor.uid, input.partnerId);
    return {};
  }

  @Handles('declineStaffInvitation')
  async decline({
    actor,
    input,
  }: Incoming<'declineStaffInvitation'>): Answer<'declineStaffInvitation'> {
    await this.staffInvitationsService.decline(actor.uid, input.partnerId);
    return {};
  }

  @Handles('confirmStaff')
  async confirm(incoming: Incoming<'confirmStaff'>): Answer<'confirmStaff'> {
    await this.staffService.confirm(incoming);
    return {};
  }

  @Handles('removeStaff')
  async remove(incoming: Incoming<'removeStaff'>): Answer<'removeStaff'> {
    await this.staffService.remove(incoming);
    return {};
  }

  @Handles('listMemberships')
  async memberships({ input: { uid } }: Incoming<'listMemberships'>): Answer<'listMemberships'> {
    return (await this.partnersService.listing(uid)).flatMap((partner) => {
      const role = roleOf(partner, uid);
      return role && partner.active ? { ...partner, partnerId: partner._id, role } : [];
    });
  }

  @Handles('describeStaffInvitation')
  describe({ input }: Incoming<'describeStaffInvitation'>): Answer<'describeStaffInvitation'> {
    return this.staffPresenter.forNotice(input.invitationId);
  }

  @OnEvent('partner.abandoned')
  dropInvitations({ data }: Event<'partner.abandoned'>): Promise<void> {
    return this.staffInvitationsService.deleteAllOf(data.partnerId);
  }
}
