import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import type { PastDonor } from '@veersetu/contracts/calls/donor-imports';
import { comparable } from '@veersetu/domain/input/text';
import { nameKey } from '@veersetu/domain/people/names';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Problem } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Signer } from '@veersetu/platform/crypto/signer';
import { hashOf } from '@veersetu/platform/crypto/tokens';
import { writeTable } from '@veersetu/platform/files/write-table';
import { AppSettings } from '@veersetu/platform/settings/settings';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model, QueryFilter } from 'mongoose';
import { Invitation } from './invitation.schema.js';

export type OpenInvitation = Invitation & { donor: PastDonor };

/** 96 bits. */
const SMS_MAC_LENGTH = 24;

/** With its space, a spreadsheet keeps it as text and a messaging tool still reads it. */
const spaced = (phone: string | null): string | null => phone && phone.replace(/^\d{5}/, '$& ');

export const bearing = (marks: string[]): { $or: QueryFilter<Invitation>[] } => ({
  $or: [{ fingerprint: { $in: marks } }, { marks: { $in: marks } }],
});

/** Invitations that can still be answered, and their links. */
@Injectable()
export class InvitationsService {
  constructor(
    @InjectModel(Invitation.name) private readonly invitations: Model<Invitation>,
    private readonly keyring: Keyring,
    private readonly signer: Signer,
    private readonly settings: AppSettings,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  async findOpen(filter: QueryFilter<Invitation>): Promise<OpenInvitation[]> {
    const open = await this.invitations
      .find({ ...filter, state: 'open', expiresAt: { $gt: this.clock.now() } })
      .lean();
    return open.flatMap((it) =>
      it.details ? Object.assign(it, { donor: this.keyring.open(it.details) }) : [],
    );
  }

  /** The first is the invitation's `fingerprint`. An e-mail address that said no is never mailed again, under any name. */
  marksOf({ name, email, phone }: PastDonor): string[] {
    // The first release kept a name's words in the order of its file.
    const spellings = [
      nameKey(name),
      comparable(name),
      comparable(name.split(' ').reverse().join('')),
    ];
    const marked = [email, ...spellings.map((it) => phone && `${phone} ${it}`)];
    return [...new Set(marked)].flatMap((mark) => (mark ? this.signer.fingerprint(mark) : []));
  }

  /** The link is signed rather than stored, so that the same one can be exported again. */
  urlOf({ _id }: Invitation): string {
    return `${this.settings.PUBLIC_URL}/join/${this.signer.sign('invitation', _id)}`;
  }

  /** Only we send this one, so unlike an exported link it proves the number. It is short, for an SMS. */
  smsUrlOf({ _id }: Pick<Invitation, '_id'>): string {
    return `${this.settings.PUBLIC_URL}/join/${this.smsTokenOf(_id)}`;
  }

  cameBySms(token: string): boolean {
    return hashOf(token) === hashOf(this.smsTokenOf(token.slice(0, -SMS_MAC_LENGTH)));
  }

  idIn(token: string): string {
    const id = this.cameBySms(token)
      ? token.slice(0, -SMS_MAC_LENGTH)
      : this.signer.verify('invitation', token);
    if (!id) throw new Problem('LINK_EXPIRED');
    return id;
  }

  detailsOf(donor: PastDonor): Pick<Invitation, 'details' | 'phoneMark'> {
    return {
      details: this.keyring.seal(donor),
      phoneMark: donor.phone && this.signer.fingerprint(donor.phone),
    };
  }

  /** The open invitations that hold this number, whoever they are for. */
  async findByPhone(phoneMark: string): Promise<OpenInvitation[]> {
    const open = await this.findOpen({ $or: [{ phoneMark }, { phoneMark: { $exists: false } }] });
    return open.filter(({ donor }) => this.detailsOf(donor).phoneMark === phoneMark);
  }

  async open(token: string): Promise<OpenInvitation> {
    const [invitation] = await this.findOpen({ _id: this.idIn(token) });
    if (!invitation) throw new Problem('LINK_EXPIRED');
    return invitation;
  }

  /** The first answer stands, and holds for any other invitation of the same person. */
  async answer(id: string, state: 'joined' | 'declined'): Promise<void> {
    const details = (await this.invitations.findById(id).lean())?.details;
    if (!details) return;
    const marks = this.marksOf(this.keyring.open(details));
    await this.invitations.updateMany(
      { $or: [{ _id: id }, ...bearing(marks).$or], state: 'open' },
      {
        state,
        answeredAt: this.clock.now(),
        details: null,
        phoneMark: null,
        mailAt: null,
        expiresAt: null,
        $addToSet: { marks: { $each: marks } },
      },
    );
  }

  /** A CSV file for those who have only a phone. A mailed link signs its holder in, so it is never here. */
  async exportLinks(actor: Pick<Actor, 'uid'>, filter: QueryFilter<Invitation>): Promise<Buffer> {
    const open = await this.findOpen({ ...filter, channel: 'link' });
    for (const importId of new Set(open.map((it) => it.importId))) {
      await this.audit.record(actor, 'import.links-exported', importId);
    }
    const rows = open
      .sort((one, other) => one.donor.name.localeCompare(other.donor.name))
      .map((it) => [it.donor.name, spaced(it.donor.phone), this.urlOf(it)]);
    return writeTable([['Name', 'Phone', 'Link'], ...rows]);
  }

  private smsTokenOf(id: string): string {
    return id + this.signer.fingerprint(`SMS invitation ${id}`).slice(0, SMS_MAC_LENGTH);
  }
}
