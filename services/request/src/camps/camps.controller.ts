import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Event } from '@veersetu/contracts/events';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import { JobQueues } from '@veersetu/platform/work/job-queues';
import type { Model } from 'mongoose';
import { DonationsService } from '../donations/donations.service.js';
import { CampAppeal } from './camp-appeal.schema.js';
import { CAMP_INVITATIONS_QUEUE } from './camp-invitations.worker.js';

@Controller()
export class CampsController {
  constructor(
    @InjectModel(CampAppeal.name) private readonly appeals: Model<CampAppeal>,
    private readonly donations: DonationsService,
    private readonly serviceClient: ServiceClient,
    private readonly keyring: Keyring,
    private readonly transactions: Transactions,
    private readonly jobs: JobQueues,
    private readonly clock: Clock,
  ) {}

  @OnEvent('camp.changed')
  async changed({ data: { campId } }: Event<'camp.changed'>): Promise<void> {
    const due = { dueAt: this.clock.now(), $inc: { revision: 1 } };
    await this.appeals.updateOne({ _id: campId }, due, { upsert: true });
    this.jobs.nudge(CAMP_INVITATIONS_QUEUE, { id: campId });
  }

  /** It is reported again when a walk-in joins, and then only gains its donor. */
  @OnEvent('camp.donation-reported')
  async donated({ data: { vid } }: Event<'camp.donation-reported'>): Promise<void> {
    const given = await this.serviceClient
      .call('describeCampDonation', { vid })
      .catch(notFoundAsNull);
    if (!given) return;
    const { donor, gift, bloodGroup, place, city, confirmedBy, organization } = given;
    await this.transactions.run(async () => {
      const stored = await this.donations.of(vid);
      if (stored && (stored.donor || !donor)) return;
      await this.donations.record({
        ...{ _id: vid, occasion: vid, donor, gift, bloodGroup, place, city, confirmedBy },
        status: stored?.status ?? 'confirmed',
        day: given.date,
        subject: given.campId,
        donorName: this.keyring.seal(given.name),
        confirmer: given.byOrganizer
          ? { role: 'organizer', organization }
          : { role: 'administrator', organization: null },
      });
    });
  }

  @OnEvent('camp.donor-erased')
  erased({ data }: Event<'camp.donor-erased'>): Promise<void> {
    return this.donations.anonymize({ _id: data.vid });
  }
}
