import { Injectable } from '@nestjs/common';
import type { Reply } from '@veersetu/contracts/calls';
import type { MyPartner } from '@veersetu/contracts/calls/staff';
import type { Answer } from '@veersetu/platform/calls/handles';
import { found } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Partner, roleOf, staffOf } from '../partners/partner.schema.js';
import { PartnersService } from '../partners/partners.service.js';
import { StaffInvitation } from './staff-invitation.schema.js';
import { StaffInvitationsService } from './staff-invitations.service.js';

@Injectable()
export class StaffPresenter {
  constructor(
    private readonly partnersService: PartnersService,
    private readonly staffInvitationsService: StaffInvitationsService,
    private readonly serviceClient: ServiceClient,
    private readonly keyring: Keyring,
  ) {}

  async partnersOf(uid: string): Promise<MyPartner[]> {
    const mark = await this.staffInvitationsService.marksOf(uid);
    const joined = await this.partnersService.listing(uid);
    const invitations = await this.staffInvitationsService.findOpen({ mark });
    const inviting = (
      await this.partnersService.findByIds(invitations.map(({ partnerId }) => partnerId))
    ).filter(({ _id, active }) => active && !joined.some((partner) => partner._id === _id));
    return [...joined, ...inviting].map((partner) => ({
      ...partner,
      partnerId: partner._id,
      takesRequests: partner.takesRequests === true,
      standing: roleOf(partner, uid) ?? (joined.includes(partner) ? 'unconfirmed' : 'invited'),
    }));
  }

  async staff(partner: Partner, reader: string): Answer<'listStaff'> {
    const isOwner = roleOf(partner, reader) === 'owner';
    const shown = staffOf(partner).filter(({ confirmed }) => confirmed || isOwner);
    const accepted = isOwner ? await this.staffInvitationsService.findAccepted(partner._id) : [];
    const open = isOwner
      ? await this.staffInvitationsService.findOpen({ partnerId: partner._id })
      : [];
    const accounts = await this.serviceClient.call('getAccounts', {
      uids: shown.map(({ uid }) => uid),
    });
    const items = accounts.map(async ({ uid, userName }) => {
      const { name } = await this.serviceClient.call('describeMember', { uid });
      const invitation = accepted.find(({ acceptedBy }) => acceptedBy === uid);
      return {
        ...found(shown.find((member) => member.uid === uid)),
        name: name ?? userName,
        contact: invitation ? this.contactOf(invitation) : null,
      };
    });
    return {
      items: (await Promise.all(items)).sort((one, other) => one.name.localeCompare(other.name)),
      invitations: open.map((invitation) => this.invitation(invitation)),
    };
  }

  invitation(invitation: StaffInvitation): Reply<'inviteStaff'> {
    const expiresAt = found(invitation.expiresAt).toISOString();
    return { id: invitation._id, contact: this.contactOf(invitation), expiresAt };
  }

  async forNotice(invitationId: string): Answer<'describeStaffInvitation'> {
    const [invitation] = await this.staffInvitationsService.findOpen({ _id: invitationId });
    const { partnerId, contact } = found(invitation);
    return {
      ...this.keyring.open(contact),
      partnerName: (await this.partnersService.get(partnerId)).name,
    };
  }

  private contactOf({ contact }: StaffInvitation): string {
    const invited = this.keyring.open(contact);
    return invited.email ?? invited.phone;
  }
}
