import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Event } from '@veersetu/contracts/events';
import { eligibilityOn } from '@veersetu/domain/eligibility/eligibility';
import { restEnds } from '@veersetu/domain/eligibility/rests';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found, notFoundAsNull } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import { JobQueues } from '@veersetu/platform/work/job-queues';
import type { Model } from 'mongoose';
import { DonationsService } from '../donations/donations.service.js';
import { centreDeferralsOf, isReady } from '../donors/donor.schema.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import { CampAppeal } from './camp-appeal.schema.js';
import { CAMP_INVITATIONS_QUEUE } from './camp-invitations.worker.js';

@Controller()
export class CampsController {
  constructor(
    @InjectModel(CampAppeal.name) private readonly appeals: Model<CampAppeal>,
    private readonly donations: DonationsService,
    private readonly donors: DonorsRepository,
    private readonly outbox: Outbox,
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

  @Handles('findUnableToGive')
  async findUnable({
    input: { day, donors },
  }: Incoming<'findUnableToGive'>): Answer<'findUnableToGive'> {
    const giftOf = new Map(donors.map(({ uid, gift }) => [uid, gift]));
    const unable = (await this.donors.findMany([...giftOf.keys()])).filter((donor) => {
      const gift = found(giftOf.get(donor._id));
      if (centreDeferralsOf(donor, day).length > 0) return true;
      if (isReady(donor)) return !eligibilityOn(day, donor, gift).eligible;
      return (restEnds(donor.history, gift, donor.sex ?? 'Other') ?? day) > day;
    });
    return unable.map(({ _id }) => _id);
  }

  /** It is reported again when a walk-in joins, or the desk corrects their details. */
  @OnEvent('camp.donation-reported')
  async donated({ data: { vid, corrected } }: Event<'camp.donation-reported'>): Promise<void> {
    const given = await this.serviceClient
      .call('describeCampDonation', { vid })
      .catch(notFoundAsNull);
    if (!given) return;
    const { donor, gift, place, city, confirmedBy, organization } = given;
    // A member may have corrected their name since they signed up for the camp.
    const member = donor
      ? await this.serviceClient.call('describeMember', { uid: donor }).catch(notFoundAsNull)
      : null;
    const bloodGroup = given.bloodGroup ?? member?.facts.bloodGroup ?? null;
    await this.transactions.run(async () => {
      const stored = await this.donations.of(vid);
      if (stored && (stored.donor || !stored.donorName || !(donor || corrected))) return;
      const name = stored && !corrected ? given.name : (member?.name ?? given.name);
      await this.donations.record({
        ...{ _id: vid, occasion: vid, donor, gift, bloodGroup, place, city, confirmedBy },
        status: stored?.status ?? 'confirmed',
        day: given.date,
        subject: given.campId,
        donorName: this.keyring.seal(name),
        confirmer: given.byOrganizer
          ? { role: given.atCounter ? 'partner' : 'organizer', organization }
          : { role: 'administrator', organization: null },
      });
      if (stored?.status === 'confirmed' && corrected)
        await this.outbox.add('donation.corrected', vid, { vid, donor });
    });
  }

  @OnEvent('camp.donor-erased')
  erased({ data }: Event<'camp.donor-erased'>): Promise<void> {
    return this.donations.anonymize({ _id: data.vid });
  }
}
