import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { after, HOUR } from '@veersetu/domain/time/durations';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import { dueIds, DueWork, SWEEP_BATCH, type Due } from '@veersetu/platform/work/due-work';
import type { Model } from 'mongoose';
import { Invitation } from './invitation.schema.js';
import { InvitationSettings } from './invitation.settings.js';

/** Spaces the invitations out, over all imports together, and hands each to the mail when it is due. */
@Injectable()
export class InvitationMailsWorker extends DueWork {
  readonly queue = 'invitations';
  /** The timetable sets the pace. This bounds the catching up after the system has been down. */
  override readonly rate: DueWork['rate'];
  private readonly gap: number;

  constructor(
    @InjectModel(Invitation.name) private readonly invitations: Model<Invitation>,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
    { INVITATIONS_PER_HOUR }: InvitationSettings,
  ) {
    super();
    this.rate = { max: INVITATIONS_PER_HOUR, duration: HOUR };
    this.gap = HOUR / INVITATIONS_PER_HOUR;
  }

  /** The next free times, after those of the invitations that already wait. */
  async nextTimes(count: number): Promise<Date[]> {
    const now = this.clock.now();
    const last = await this.invitations.findOne({ mailAt: { $gt: now } }).sort({ mailAt: -1 });
    const first = last?.mailAt ? after(last.mailAt, this.gap) : now;
    return Array.from({ length: count }, (_, index) => after(first, index * this.gap));
  }

  async findDue(now: Date): Promise<Due[]> {
    const due = this.invitations.find({ mailAt: { $lte: now } }, '_id').sort({ mailAt: 1 });
    return dueIds(await due.limit(SWEEP_BATCH).lean());
  }

  run(id: string): Promise<void> {
    return this.transactions.run(async () => {
      const due = { _id: id, mailAt: { $lte: this.clock.now() } };
      if (await this.invitations.findOneAndUpdate(due, { mailAt: null })) {
        await this.outbox.add('invitation.due', id, { invitationId: id });
      }
    });
  }
}
