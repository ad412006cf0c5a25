import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Parsed } from '@veersetu/contracts/calls';
import { MAX_STAFF, STAFF_INVITATION_LIFE } from '@veersetu/domain/partners/staff';
import { after } from '@veersetu/domain/time/durations';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import type { Incoming } from '@veersetu/platform/calls/handles';
import { badField, found, Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Signer } from '@veersetu/platform/crypto/signer';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model, QueryFilter } from 'mongoose';
import { staffOf } from '../partners/partner.schema.js';
import { PartnersService } from '../partners/partners.service.js';
import { StaffInvitation, type InvitedContact } from './staff-invitation.schema.js';

function contactIn({ email, phone }: Parsed<'inviteStaff'>): InvitedContact {
  if (email && phone) throw badField('phone', 'invalid');
  if (email) return { email, phone: null };
  if (phone) return { email: null, phone };
  throw badField('email', 'required');
}

@Injectable()
export class StaffInvitationsService {
  constructor(
    @InjectModel(StaffInvitation.name) private readonly invitationModel: Model<StaffInvitation>,
    private readonly partnersService: PartnersService,
    private readonly serviceClient: ServiceClient,
    private readonly keyring: Keyring,
    private readonly signer: Signer,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly auditService: AuditService,
    private readonly clock: Clock,
  ) {}

  /** The answer is the same whether or not the contact has an account. A repeat sends nothing. */
  invite({ actor, input }: Incoming<'inviteStaff'>): Promise<StaffInvitation> {
    const { partnerId } = input;
    return this.transactions.run(async () => {
      const partner = await this.partnersService.requireRole(actor, partnerId, 'owner');
      const contact = contactIn(input);
      const mark = this.signer.fingerprint(contact.email ?? contact.phone);
      const open = await this.findOpen({ partnerId });
      const earlier = open.find((invitation) => invitation.mark === mark);
      if (earlier) return earlier;
      if (open.length + staffOf(partner).length >= MAX_STAFF) throw new Problem('LIMIT_REACHED');
      const invitation = await this.invitationModel.create({
        ...{ partnerId, mark, contact: this.keyring.seal(contact) },
        expiresAt: after(this.clock.now(), STAFF_INVITATION_LIFE),
      });
      await this.outbox.add('staff.invited', partnerId, { invitationId: invitation._id });
      await this.auditService.recordFor(partnerId, actor, 'partner.staff-invited', partnerId);
      return invitation;
    });
  }

  withdraw({
    actor,
    input: { partnerId, id },
  }: Incoming<'withdrawStaffInvitation'>): Promise<void> {
    return this.transactions.run(async () => {
      await this.partnersService.requireRole(actor, partnerId, 'owner');
      found(await this.invitationModel.findOneAndDelete({ _id: id, partnerId, acceptedBy: null }));
      await this.auditService.recordFor(
        partnerId,
        actor,
        'partner.invitation-withdrawn',
        partnerId,
      );
    });
  }

  async accept(uid: string, partnerId: string): Promise<void> {
    const mark = await this.marksOf(uid);
    await this.transactions.run(async () => {
      const [invitation] = await this.findOpen({ partnerId, mark });
      const partner = await this.partnersService.get(partnerId);
      const staff = staffOf(partner);
      if (!staff.some((member) => member.uid === uid)) {
        const { _id } = found(partner.active ? invitation : null);
        await this.invitationModel.updateOne({ _id }, { acceptedBy: uid, expiresAt: null });
        await this.partnersService.setStaff(
          partner,
          [...staff, { uid, role: 'staff', confirmed: false }],
          uid,
        );
        await this.outbox.add('staff.accepted', partnerId, { partnerId, uid });
      }
      await this.invitationModel.deleteMany({ partnerId, mark, acceptedBy: null });
    });
  }

  async decline(uid: string, partnerId: string): Promise<void> {
    await this.invitationModel.deleteMany({
      partnerId,
      mark: await this.marksOf(uid),
      acceptedBy: null,
    });
  }

  /** So that someone who was removed cannot come back by an invitation to their other contact. */
  async deleteAllFor(uid: string, partnerId: string, marks: string[]): Promise<void> {
    await this.invitationModel.deleteMany({
      partnerId,
      $or: [{ acceptedBy: uid }, { mark: marks }],
    });
  }

  async deleteAllOf(partnerId: string): Promise<void> {
    await this.invitationModel.deleteMany({ partnerId });
  }

  findOpen(filter: QueryFilter<StaffInvitation>): Promise<StaffInvitation[]> {
    return this.invitationModel.find({ ...filter, expiresAt: { $gt: this.clock.now() } }).lean();
  }

  findAccepted(partnerId: string): Promise<StaffInvitation[]> {
    return this.invitationModel.find({ partnerId, acceptedBy: { $ne: null } }).lean();
  }

  /** The fingerprints of the contacts that a member has proved. */
  async marksOf(uid: string): Promise<string[]> {
    const accounts = await this.serviceClient.call('getAccounts', { uids: [uid] });
    return accounts
      .flatMap(({ email, phone }) => [email ?? [], phone ?? []].flat())
      .map((contact) => this.signer.fingerprint(contact));
  }
}
