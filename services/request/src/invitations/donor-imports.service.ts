import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import type {
  ImportOptions,
  ImportReport,
  PastDonor,
} from '@veersetu/contracts/calls/donor-imports';
import { INVITATION_LIFETIME } from '@veersetu/domain/accounts/invitations';
import { after } from '@veersetu/domain/time/durations';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Problem } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Signer } from '@veersetu/platform/crypto/signer';
import { TableError } from '@veersetu/platform/files/table/table-error';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { InvitationMailsWorker } from './invitation-mails.worker.js';
import { DonorImport, Invitation } from './invitation.schema.js';
import { InvitationsService } from './invitations.service.js';
import { identityOf, merged, readDonors } from './read-donors.js';

/** People by their fingerprints. */
type People = Map<string, PastDonor>;

/** `fingerprints` are those of everyone in the file who is not a member. */
export type Imported = ImportReport & { fingerprints: string[] };

@Injectable()
export class DonorImportsService {
  constructor(
    @InjectModel(DonorImport.name) private readonly imports: Model<DonorImport>,
    @InjectModel(Invitation.name) private readonly model: Model<Invitation>,
    private readonly invitations: InvitationsService,
    private readonly mails: InvitationMailsWorker,
    private readonly serviceClient: ServiceClient,
    private readonly keyring: Keyring,
    private readonly signer: Signer,
    private readonly transactions: Transactions,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  async run(actor: Pick<Actor, 'uid'>, file: Buffer, options: ImportOptions): Promise<Imported> {
    const { donors, ...read } = await readDonors(file, this.clock.today()).catch(
      (error: unknown) => {
        if (!(error instanceof TableError)) throw error;
        throw new Problem('UNREADABLE_TABLE', { message: error.message });
      },
    );
    const outsiders = await this.withoutMembers(donors);
    const fingerprints = [...outsiders.keys()];

    return this.transactions.run(async () => {
      const known = new Set(
        await this.model.distinct('fingerprint', { fingerprint: fingerprints }),
      );
      const fresh = new Map([...outsiders].filter(([fingerprint]) => !known.has(fingerprint)));
      const people = [...fresh.values()];
      const byMail = people.filter(({ email }) => email).length;
      const counts = { byMail, byLink: people.length - byMail };
      const times = await this.mails.nextTimes(byMail);

      let importId: string | null = null;
      if (!options.dryRun) await this.correct(actor, outsiders);
      if (!options.dryRun && people.length > 0) {
        const createdAt = this.clock.now();
        importId = (await this.imports.create({ ...options, ...counts, createdAt }))._id;
        await this.invite(importId, fresh, times);
        await this.audit.record(actor, 'import.started', importId);
      }
      return {
        ...{ ...read, ...counts, importId, people, fingerprints },
        members: donors.length - outsiders.size,
        invitedBefore: known.size,
        lastMailAt: times.at(-1)?.toISOString() ?? null,
      };
    });
  }

  private async withoutMembers(donors: PastDonor[]): Promise<People> {
    const emails = donors.flatMap(({ email }) => email ?? []);
    const members = await this.serviceClient.call('findAccountsByEmail', { emails });
    const taken = new Set<string | null>(members.map(({ email }) => email));
    return new Map(
      donors
        .filter(({ email }) => !taken.has(email))
        .map((donor) => [this.signer.fingerprint(identityOf(donor)), donor]),
    );
  }

  /** A mended or newer file corrects the invitations that are still unanswered. */
  private async correct(actor: Pick<Actor, 'uid'>, people: People): Promise<void> {
    const open = await this.invitations.findOpen({ fingerprint: { $in: [...people.keys()] } });
    const changed = open.flatMap(({ _id, importId, fingerprint, donor }) => {
      const corrected = merged(people.get(fingerprint) ?? donor, donor);
      const isSame = isDeepStrictEqual(Object.entries(corrected), Object.entries(donor));
      return isSame ? [] : { _id, importId, details: this.keyring.seal(corrected) };
    });
    if (changed.length === 0) return;
    await this.model.bulkWrite(
      changed.map(({ _id, details }) => ({ updateOne: { filter: { _id }, update: { details } } })),
    );
    for (const importId of new Set(changed.map((it) => it.importId))) {
      await this.audit.record(actor, 'import.corrected', importId);
    }
  }

  private async invite(importId: string, people: People, times: Date[]): Promise<void> {
    const turns = times.values();
    await this.model.insertMany(
      [...people].map(([fingerprint, donor]) => {
        const mailAt = donor.email ? turns.next().value : null;
        return {
          ...{ importId, fingerprint, mailAt },
          channel: donor.email ? 'mail' : 'link',
          details: this.keyring.seal(donor),
          expiresAt: after(mailAt ?? this.clock.now(), INVITATION_LIFETIME),
        };
      }),
    );
  }
}
