import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import type {
  ImportOptions,
  ImportReport,
  PastDonor,
} from '@veersetu/contracts/calls/donor-imports';
import { INVITATION_LIFETIME, MAX_IMPORTED_DONORS } from '@veersetu/domain/accounts/invitations';
import { readDonors } from '@veersetu/domain/spreadsheets/read-donors';
import type { Remark } from '@veersetu/domain/spreadsheets/row-reader';
import type { Membership } from '@veersetu/directories/known-partners';
import { after } from '@veersetu/domain/time/durations';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { badField, found, Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { readTable } from '@veersetu/platform/files/read-table';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { ImportPlannerService, type ImportPlan } from './import-planner.service.js';
import { InvitationMailsWorker } from './invitation-mails.worker.js';
import { DonorImport, Invitation } from './invitation.schema.js';
import { bearing, InvitationsService } from './invitations.service.js';

/** `marks` are those of everyone in the file. */
export type Imported = ImportReport & { marks: string[] };

@Injectable()
export class DonorImportsService {
  constructor(
    @InjectModel(DonorImport.name) private readonly imports: Model<DonorImport>,
    @InjectModel(Invitation.name) private readonly model: Model<Invitation>,
    private readonly invitations: InvitationsService,
    private readonly mails: InvitationMailsWorker,
    private readonly serviceClient: ServiceClient,

    private readonly planner: ImportPlannerService,
    private readonly transactions: Transactions,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  async run(actor: Pick<Actor, 'uid'>, file: Buffer, options: ImportOptions): Promise<Imported> {
    const table = await readTable(file, { kind: 'donors', maxRows: MAX_IMPORTED_DONORS }, options);
    const { donors, places, ...read } = await readDonors(table, this.clock.today(), setImmediate);
    if (options.sms && !(await this.serviceClient.call('getSignInOptions', {})).sms)
      throw badField('sms', 'noSmsProvider');
    const members = await this.serviceClient.call('findMembersByContact', {
      emails: donors.flatMap(({ email }) => email ?? []),
      phones: donors.flatMap(({ phone }) => phone ?? []),
    });

    return this.transactions.run(async () => {
      const plan = await this.planner.plan(donors, members);
      const people = plan.fresh;
      const byMail = people.filter(({ email }) => email).length;
      const counts = { byMail, byLink: people.length - byMail };
      const times = await this.mails.nextTimes(options.sms ? people.length : byMail);

      let importId: string | null = null;
      if (!options.dryRun) await this.correct(actor, plan);
      if (!options.dryRun && people.length > 0) {
        const createdAt = this.clock.now();
        importId = (await this.imports.create({ ...options, ...counts, createdAt }))._id;
        await this.invite(importId, people, times, options.sms);
        await this.audit.record(actor, 'import.started', importId);
      }

      const shared = plan.sharing.map((donor): Remark => ({
        ...found(places.get(donor)),
        column: 'email',
        value: donor.email ?? '',
        cause: 'sharedEmail',
        skipped: !donor.phone,
      }));
      return {
        ...{ ...read, ...counts, importId, people },
        remarks: [...read.remarks, ...shared],
        badRows: read.badRows + shared.filter(({ skipped }) => skipped).length,
        members: plan.members,
        invitedBefore: plan.known.length,
        corrected: plan.corrections.length,
        lastMailAt: times.at(-1)?.toISOString() ?? null,
        marks: donors.flatMap((donor) => this.invitations.marksOf(donor)),
      };
    });
  }

  /** An invitation that an organization passes on by hand. Its own all count as one import. */
  async linkFor(
    donor: PastDonor & { phone: string },
    { _id: importId, name: source }: Membership,
  ): Promise<string> {
    const members = await this.serviceClient.call('findMembersByContact', {
      emails: [],
      phones: [donor.phone],
    });
    const marks = this.invitations.marksOf(donor);
    return this.transactions.run(async () => {
      if ((await this.planner.plan([donor], members)).fresh.length > 0) {
        const createdAt = this.clock.now();
        await this.imports.updateOne(
          { _id: importId },
          { $setOnInsert: { source, language: 'en', createdAt, byMail: 0 }, $inc: { byLink: 1 } },
          { upsert: true },
        );
        await this.invite(importId, [donor], [], false);
      }
      // Another organization's invitation shows what that one knows of them.
      const [own] = await this.invitations.findOpen({ ...bearing(marks), importId });
      if (!own) throw new Problem('NOT_INVITABLE');
      return this.invitations.urlOf(own);
    });
  }

  /** A mended or newer file corrects the invitations that are still unanswered. */
  private async correct(
    actor: Pick<Actor, 'uid'>,
    { known, corrections, misaddressed }: ImportPlan,
  ): Promise<void> {
    await this.model.deleteMany({ _id: misaddressed });
    if (known.length === 0) return;
    await this.model.bulkWrite([
      ...known.map(({ id, marks }) => ({
        updateOne: { filter: { _id: id }, update: { $addToSet: { marks: { $each: marks } } } },
      })),
      ...corrections.map(({ invitation: { _id }, donor }) => ({
        updateOne: { filter: { _id }, update: this.invitations.detailsOf(donor) },
      })),
    ]);
    for (const importId of new Set(corrections.map(({ invitation }) => invitation.importId)))
      await this.audit.record(actor, 'import.corrected', importId);
  }

  private async invite(
    importId: string,
    people: PastDonor[],
    times: Date[],
    sms: boolean,
  ): Promise<void> {
    const turns = times.values();
    await this.model.insertMany(
      people.map((donor) => {
        const marks = this.invitations.marksOf(donor);
        const mailAt = donor.email || sms ? turns.next().value : null;
        return {
          ...{ importId, fingerprint: marks[0], marks, mailAt },
          channel: donor.email ? 'mail' : 'link',
          ...this.invitations.detailsOf(donor),
          expiresAt: after(mailAt ?? this.clock.now(), INVITATION_LIFETIME),
        };
      }),
    );
  }
}
