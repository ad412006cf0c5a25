import { Controller, Injectable, Module } from '@nestjs/common';
import { InjectModel, MongooseModule, Prop, Schema } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import type { Event } from '@veersetu/contracts/events';
import type { StaffRole } from '@veersetu/domain/partners/staff';
import { Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { defineModel } from '@veersetu/platform/mongo/models';
import { list, nullable, required } from '@veersetu/platform/mongo/props';
import type { Model } from 'mongoose';

@Schema({ collection: 'knownPartners' })
export class KnownPartner {
  @Prop(required(String)) _id!: string;
  @Prop(required(Number)) version!: number;
  @Prop(required(String)) owner!: string;
  /** Both are absent until a partner that format 1 stored has changed. */
  @Prop(list(String)) owners?: string[];
  @Prop(list(String)) staff?: string[];
  @Prop(required(String)) name!: string;
  @Prop(required(Boolean)) active!: boolean;
  @Prop(nullable(String)) centreId!: string | null;
  @Prop(nullable(String)) centreName?: string | null;
}

/** A partner for which a caller acts. A key has the role of staff. */
export interface Membership extends Pick<KnownPartner, '_id' | 'name' | 'centreId' | 'centreName'> {
  role: StaffRole;
}

type Caller = Pick<Actor, 'uid' | 'key'>;

/**
 * Who acts for which partner. A member's rights are asked of the partner service each time, so that
 * a removal holds at once. A key's are read from this service's own copy, and wait for no other.
 */
@Injectable()
export class KnownPartnersService {
  constructor(
    @InjectModel(KnownPartner.name) private readonly partners: Model<KnownPartner>,
    private readonly serviceClient: ServiceClient,
  ) {}

  /** Null if it is unknown or suspended. */
  active(partnerId: string): Promise<KnownPartner | null> {
    return this.partners.findOne({ _id: partnerId, active: true }).lean();
  }

  /** The active partners that are linked to a centre. */
  atCentre(centreId: string): Promise<string[]> {
    return this.partners.distinct('_id', { centreId, active: true });
  }

  async namesOf(partnerIds: string[]): Promise<Map<string, string>> {
    const partners = await this.partners.find({ _id: partnerIds }, 'name').lean();
    return new Map(partners.map(({ _id, name }) => [_id, name]));
  }

  /** The active partners for which a caller acts: a key's own, or all that a member is staff of. */
  async actedForBy({ uid, key }: Caller): Promise<Membership[]> {
    if (key) {
      const partner = await this.active(key.partnerId);
      return partner ? [{ ...partner, role: 'staff' }] : [];
    }
    const memberships = await this.serviceClient.call('listMemberships', { uid });
    return memberships.map(({ partnerId, ...membership }) => ({ _id: partnerId, ...membership }));
  }

  async checkStaff(caller: Caller, partnerId: string): Promise<Membership> {
    const membership = (await this.actedForBy(caller)).find(({ _id }) => _id === partnerId);
    if (!membership) throw new Problem('FORBIDDEN');
    return membership;
  }

  async checkCentreStaff(
    caller: Caller,
    partnerId: string,
  ): Promise<Membership & { centreId: string }> {
    const { centreId, ...membership } = await this.checkStaff(caller, partnerId);
    if (!centreId) throw new Problem('NOT_A_CENTRE');
    return { ...membership, centreId };
  }

  async checkOwner(caller: Caller, partnerId: string): Promise<Membership> {
    const membership = await this.checkStaff(caller, partnerId);
    if (membership.role !== 'owner') throw new Problem('FORBIDDEN');
    return membership;
  }

  // These two read the copy, which may be a moment behind. They restrict, and never grant.

  async isOwner(uid: string): Promise<boolean> {
    return (await this.partners.exists({ $or: [{ owner: uid }, { owners: uid }] })) !== null;
  }

  /** Others work for an active partner that would have no owner without this member. */
  async isLastOwnerOfStaff(uid: string): Promise<boolean> {
    const owned = await this.partners.find({ owner: uid, active: true }).lean();
    return owned.some(({ owners = [], staff = [] }) => owners.length === 1 && staff.length > 1);
  }
}

@Controller()
class KnownPartnersController {
  constructor(
    @InjectModel(KnownPartner.name) private readonly partners: Model<KnownPartner>,
    private readonly serviceClient: ServiceClient,
  ) {}

  @OnEvent('partner.changed')
  async copy({ data }: Event<'partner.changed'>): Promise<void> {
    const { partnerId: _id, ...standing } = await this.serviceClient.call('describePartner', data);
    await this.partners.updateOne({ _id }, { $setOnInsert: standing }, { upsert: true });
    await this.partners.updateOne({ _id, version: { $lt: standing.version } }, standing);
  }
}

@Module({
  imports: [
    MongooseModule.forFeature([
      defineModel(KnownPartner, [{ owner: 1 }], [{ owners: 1 }], [{ centreId: 1 }]),
    ]),
  ],
  controllers: [KnownPartnersController],
  providers: [KnownPartnersService],
  exports: [KnownPartnersService],
})
export class KnownPartnersModule {}
