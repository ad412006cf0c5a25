import { Controller, Injectable, Module } from '@nestjs/common';
import { InjectModel, MongooseModule, Prop, Schema } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import type { Event } from '@veersetu/contracts/events';
import type { Model } from 'mongoose';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Problem } from '@veersetu/platform/calls/problem';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { defineModel } from '@veersetu/platform/mongo/models';
import { nullable, required } from '@veersetu/platform/mongo/props';

@Schema({ collection: 'knownPartners' })
export class KnownPartner {
  @Prop(required(String)) _id!: string;
  @Prop(required(Number)) version!: number;
  @Prop(required(String)) owner!: string;
  @Prop(required(String)) name!: string;
  @Prop(required(Boolean)) active!: boolean;
  @Prop(nullable(String)) centreId!: string | null;
}

/** A service's own copy of the partners' standing, so that checking a right waits for no other. */
@Injectable()
export class KnownPartnersService {
  constructor(@InjectModel(KnownPartner.name) private readonly partners: Model<KnownPartner>) {}

  /** Null if it is unknown or suspended. */
  active(partnerId: string): Promise<KnownPartner | null> {
    return this.partners.findOne({ _id: partnerId, active: true }).lean();
  }

  /** The active partners for which a caller acts: a key's own, or all that a member owns. */
  actedForBy({ uid, key }: Pick<Actor, 'uid' | 'key'>): Promise<KnownPartner[]> {
    return this.partners
      .find({ owner: uid, active: true, ...(key && { _id: key.partnerId }) })
      .lean();
  }

  async checkOwner({ uid }: Actor, partnerId: string): Promise<void> {
    if ((await this.active(partnerId))?.owner !== uid) throw new Problem('FORBIDDEN');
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
  imports: [MongooseModule.forFeature([defineModel(KnownPartner, [{ owner: 1 }])])],
  controllers: [KnownPartnersController],
  providers: [KnownPartnersService],
  exports: [KnownPartnersService],
})
export class KnownPartnersModule {}
