import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { compareNames } from '@veersetu/domain/people/names';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { newId } from '@veersetu/platform/crypto/tokens';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
import type { Model, QueryFilter } from 'mongoose';
import { Invitation } from './invitation.schema.js';
import { InvitationsService } from './invitations.service.js';

const invitationsOf = ({ uid, mark }: DataSubject): QueryFilter<Invitation> => ({
  $or: [{ uid }, { claimedBy: uid }, ...(mark ? [{ fingerprint: mark }] : [])],
});

@Injectable()
export class InvitationsMemberData extends MemberData {
  constructor(
    @InjectModel(Invitation.name) private readonly invitations: Model<Invitation>,
    private readonly invitationsService: InvitationsService,
    private readonly serviceClient: ServiceClient,
    private readonly keyring: Keyring,
  ) {
    super();
  }

  async export(member: DataSubject): Promise<Record<string, unknown>> {
    const invitations = await this.invitations
      .find({ $or: [invitationsOf(member), { _id: await this.theirsByPhone(member) }] })
      .lean();
    return {
      invitations: invitations.map(({ state, answeredAt, details }) => ({
        state,
        answeredAt,
        details: details && this.keyring.open(details),
      })),
    };
  }

  /** The fingerprint stays, so that no later file invites them again. */
  async erase(member: DataSubject): Promise<void> {
    if (member.phoneMark) await this.eraseNumber(member.phoneMark);
    const theirs = invitationsOf(member);
    await this.invitations.updateMany(
      { ...theirs, state: 'open' },
      { state: 'declined', details: null, phoneMark: null, mailAt: null, expiresAt: null },
    );
    await this.invitations.updateMany(theirs, { uid: newId(), claimedBy: null });
  }

  /** Relatives share a number, so an invitation in plainly another name is not theirs to read. */
  private async theirsByPhone({ uid, phoneMark }: DataSubject): Promise<string[]> {
    const open = phoneMark ? await this.invitationsService.findByPhone(phoneMark) : [];
    if (open.length === 0) return [];
    const { name } = await this.serviceClient.call('describeMember', { uid });
    return open
      .filter(({ donor }) => compareNames(name, donor.name) !== 'different')
      .map(({ _id }) => _id);
  }

  /** An invitation that has an e-mail address may be a relative's, and only loses the number. */
  private async eraseNumber(phoneMark: string): Promise<void> {
    for (const { _id, donor } of await this.invitationsService.findByPhone(phoneMark)) {
      if (!donor.email) await this.invitationsService.answer(_id, 'declined');
      else
        await this.invitations.updateOne(
          { _id, state: 'open' },
          this.invitationsService.detailsOf({ ...donor, phone: null }),
        );
    }
  }
}
