import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Reply } from '@veersetu/contracts/calls';
import { BLOOD_GROUPS } from '@veersetu/domain/blood/groups';
import { INVITATIONS } from '@veersetu/domain/camps/camps';
import { addDays, dayOf, latestOf, startOf } from '@veersetu/domain/time/days';
import { after, HOUR } from '@veersetu/domain/time/durations';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import { dueIds, DueWork, SWEEP_BATCH, type Due } from '@veersetu/platform/work/due-work';
import type { Model } from 'mongoose';
import { AlertsService } from '../alerts/alerts.service.js';
import type { Appeal } from '../alerts/appeal.js';
import { DonorSearchService } from '../matching/donor-search.service.js';
import { CampAppeal } from './camp-appeal.schema.js';

export const CAMP_INVITATIONS_QUEUE = 'camp-invitations';
const MORNING = 8 * HOUR;

const appealOf = (camp: Reply<'describeCamp'>): Appeal => ({
  subject: camp.campId,
  anchor: camp.anchor,
  radiusKm: INVITATIONS.km,
  groups: BLOOD_GROUPS,
  gift: 'wholeBlood',
  day: camp.date,
  leaveOut: camp.involved,
});

/** Invites donors to a listed camp, and looks again each morning for those who have become free. */
@Injectable()
export class CampInvitationsWorker extends DueWork {
  readonly queue = CAMP_INVITATIONS_QUEUE;

  constructor(
    @InjectModel(CampAppeal.name) private readonly appeals: Model<CampAppeal>,
    private readonly search: DonorSearchService,
    private readonly alerts: AlertsService,
    private readonly serviceClient: ServiceClient,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {
    super();
  }

  async findDue(now: Date): Promise<Due[]> {
    return dueIds(await this.appeals.find({ dueAt: { $lte: now } }, '_id').limit(SWEEP_BATCH));
  }

  async run(campId: string): Promise<void> {
    const now = this.clock.now();
    const seen = await this.appeals.findOne({ _id: campId, dueAt: { $lte: now } }).lean();
    if (!seen) return;
    const camp = await this.serviceClient.call('describeCamp', { campId });
    const appeal = appealOf(camp);
    const firstDay = addDays(camp.date, -INVITATIONS.daysAhead);
    const isListed = camp.status === 'listed';
    const wanted = isListed && dayOf(now) >= firstDay ? INVITATIONS.most - seen.invited : 0;
    const found = wanted > 0 ? await this.search.find(appeal, wanted, now) : [];
    const chosen = found.map(({ uid }) => uid);
    const nextDay = latestOf(firstDay, addDays(dayOf(now), 1));
    const dueAt = isListed && nextDay <= camp.date ? after(startOf(nextDay), MORNING) : null;

    await this.transactions.run(async () => {
      // If the camp changed meanwhile it is still due, and the next run sees it as it is.
      if (!(await this.appeals.exists({ _id: campId, revision: seen.revision }))) return;
      const uids = (await this.alerts.record(appeal, chosen, now)).map(({ uid }) => uid);
      const $inc = { revision: 1, invited: uids.length };
      await this.appeals.updateOne({ _id: campId }, { dueAt, $inc });
      if (uids.length > 0) await this.outbox.add('camp.invited', campId, { campId, uids });
    });
  }
}
