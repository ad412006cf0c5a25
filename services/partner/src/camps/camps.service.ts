import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import type { Particulars } from '@veersetu/contracts/calls/applications';
import { campStatus, type CampStatus } from '@veersetu/domain/camps/camps';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { REMOVED_NAME } from '@veersetu/domain/privacy/limits';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import type { Incoming } from '@veersetu/platform/calls/handles';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { newId } from '@veersetu/platform/crypto/tokens';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { AttendeesRepository } from '../attendees/attendees.repository.js';
import { organizes, requireRole } from './camp.policy.js';
import { Camp } from './camp.schema.js';

interface HostPartner {
  _id: string;
  vid: string;
  name: string;
  active: boolean;
  staff: string[];
}

@Injectable()
export class CampsService {
  constructor(
    @InjectModel(Camp.name) private readonly campModel: Model<Camp>,
    private readonly attendeesRepository: AttendeesRepository,
    private readonly placeDirectory: PlaceDirectory,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly auditService: AuditService,
    private readonly clock: Clock,
  ) {}

  async get(campId: string): Promise<Camp> {
    return found(await this.campModel.findById(campId).lean());
  }

  async statusesOf(campIds: string[]): Promise<Map<string, CampStatus>> {
    const camps = await this.campModel.find({ _id: campIds }).lean();
    return new Map(camps.map((camp) => [camp._id, campStatus(camp, this.clock.today())]));
  }

  /** Runs `work` in a transaction, as the only change to this camp and its people. */
  change<T>(campId: string, work: (camp: Camp) => Promise<T>): Promise<T> {
    return this.transactions.run(async () => {
      const camp = this.campModel.findByIdAndUpdate(campId, { $inc: { revision: 1 } });
      return work(found(await camp.lean()));
    });
  }

  requireListed(camp: Camp): void {
    if (campStatus(camp, this.clock.today()) !== 'listed') throw new Problem('CAMP_CLOSED');
  }

  /** Call this in the transaction of the approval. */
  async open(
    campId: string,
    organizer: string,
    { name, campDate, address, city, pinCode, state, centre }: Particulars,
    partner: HostPartner | null,
  ): Promise<void> {
    await this.campModel.create({
      ...{ _id: campId, organizer, address, city, state, centre, pincode: pinCode },
      day: found(campDate),
      anchor: this.placeDirectory.anchor(pinCode, city),
      host: partner?.name ?? name,
      hostVid: partner?.vid ?? null,
      partnerId: partner?._id ?? null,
      staff: partner?.staff ?? [],
      suspended: partner?.active === false,
    });
    await this.outbox.add('camp.changed', campId, { campId });
  }

  /** Call this in the transaction that changes the staff. A leaver's camps pass to `owner`. */
  async setStaff(partnerId: string, owner: string, staff: string[]): Promise<void> {
    await this.campModel.updateMany({ partnerId }, { staff });
    await this.campModel.updateMany(
      { partnerId, organizer: { $nin: staff } },
      { organizer: owner },
    );
  }

  async abandonAllOf(partnerId: string): Promise<void> {
    for (const campId of await this.campModel.distinct('_id', { partnerId }))
      await this.abandon(campId);
  }

  /** Nobody should travel to a camp that has no organizer. */
  abandon(campId: string): Promise<void> {
    return this.change(campId, async (camp) => {
      const callsOff =
        !camp.cancelled &&
        camp.day >= this.clock.today() &&
        !(await this.attendeesRepository.hasDonations(campId));
      await this.campModel.updateOne(
        { _id: campId },
        {
          organizer: newId(),
          staff: [],
          host: camp.partnerId ? camp.host : REMOVED_NAME,
          cancelled: camp.cancelled || callsOff,
        },
      );
      if (!callsOff) return;
      const involved = (await this.involvedIn(camp)).filter((uid) => uid !== camp.organizer);
      await this.outbox.add('camp.cancelled', campId, { campId, involved });
    });
  }

  /** An administrator's change goes into the site's log, and one by staff into their own. */
  async audit(actor: Actor, camp: Camp): Promise<void> {
    if (!organizes(camp, actor.uid))
      await this.auditService.record(actor, 'camp.changed', camp._id);
    else if (camp.partnerId)
      await this.auditService.recordFor(camp.partnerId, actor, 'camp.changed', camp._id);
  }

  /** Call this in the transaction that suspends or restores the partner. */
  async setSuspended(partnerId: string, suspended: boolean): Promise<void> {
    await this.campModel.updateMany({ partnerId }, { suspended });
    const coming = await this.campModel
      .find({ partnerId, day: { $gte: this.clock.today() } })
      .lean();
    for (const camp of coming) {
      const campId = camp._id;
      await this.outbox.add('camp.changed', campId, { campId });
      if (camp.cancelled || !camp.centre) continue;
      const involved = (await this.involvedIn(camp)).filter((uid) => uid !== camp.organizer);
      await this.outbox.add('camp.suspension-changed', campId, { campId, involved, suspended });
    }
  }

  amend({ actor, input: { campId, ...changes } }: Incoming<'amendCamp'>): Promise<void> {
    return this.change(campId, async (camp) => {
      requireRole(camp, actor, 'organizer');
      if (camp.cancelled) throw new Problem('CAMP_CLOSED');
      await this.campModel.updateOne({ _id: campId }, { $set: changes });
      await this.outbox.add('camp.changed', campId, { campId });
      const { hours = camp.hours, centre = camp.centre } = changes;
      if (
        campStatus(camp, this.clock.today()) === 'listed' &&
        (hours !== camp.hours || centre !== camp.centre)
      ) {
        const involved = (await this.involvedIn(camp)).filter((uid) => uid !== actor.uid);
        await this.outbox.add('camp.details-changed', campId, { campId, involved });
      }
      await this.audit(actor, camp);
    });
  }

  cancel({ actor, input: { campId } }: Incoming<'cancelCamp'>): Promise<void> {
    return this.change(campId, async (camp) => {
      requireRole(camp, actor, 'organizer');
      if (camp.cancelled) return;
      if (camp.day < this.clock.today()) throw new Problem('CAMP_CLOSED');
      if (await this.attendeesRepository.hasDonations(campId)) {
        throw new Problem('ALREADY_DONATED', {
          message: 'People have already given at this camp.',
        });
      }
      await this.campModel.updateOne({ _id: campId }, { cancelled: true });
      const involved = (await this.involvedIn(camp)).filter((uid) => uid !== actor.uid);
      await this.outbox.add('camp.cancelled', campId, { campId, involved });
      await this.audit(actor, camp);
    });
  }

  async involvedIn({ _id: campId, organizer, volunteers }: Camp): Promise<string[]> {
    const attending = await this.attendeesRepository.membersAt(campId);
    return [...new Set([organizer, ...volunteers.map(({ uid }) => uid), ...attending])];
  }
}
