import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { newId } from '@veersetu/platform/crypto/tokens';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
import type { Model, QueryFilter } from 'mongoose';
import { Invitation } from './invitation.schema.js';

const invitationsOf = ({ uid, mark }: DataSubject): QueryFilter<Invitation> => ({
  $or: [{ uid }, { claimedBy: uid }, ...(mark ? [{ fingerprint: mark }] : [])],
});

@Injectable()
export class InvitationsMemberData extends MemberData {
  constructor(
    @InjectModel(Invitation.name) private readonly invitations: Model<Invitation>,
    private readonly keyring: Keyring,
  ) {
    super();
  }

  async export(member: DataSubject): Promise<Record<string, unknown>> {
    const invitations = await this.invitations.find(invitationsOf(member)).lean();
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
    const theirs = invitationsOf(member);
    await this.invitations.updateMany(
      { ...theirs, state: 'open' },
      { state: 'declined', details: null, mailAt: null, expiresAt: null },
    );
    await this.invitations.updateMany(theirs, { uid: newId(), claimedBy: null });
  }
}
