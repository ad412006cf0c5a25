import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import type { Parsed } from '@veersetu/contracts/calls';
import type { Particulars } from '@veersetu/contracts/calls/applications';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import type { Answer } from '@veersetu/platform/calls/handles';
import { badField, found, Problem } from '@veersetu/platform/calls/problem';
import { Outbox } from '@veersetu/platform/events/outbox';
import { findPage } from '@veersetu/platform/mongo/models';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { CampsService } from '../camps/camps.service.js';
import { CentresService } from '../centres/centres.service.js';
import { Partner, viewOf } from './partner.schema.js';

@Injectable()
export class PartnersService {
  constructor(
    @InjectModel(Partner.name) private readonly partnerModel: Model<Partner>,
    private readonly centresService: CentresService,
    private readonly campsService: CampsService,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly auditService: AuditService,
    private readonly clock: Clock,
  ) {}

  async get(partnerId: string): Promise<Partner> {
    return found(await this.partnerModel.findById(partnerId).lean());
  }

  findByIds(partnerIds: string[]): Promise<Partner[]> {
    return this.partnerModel.find({ _id: partnerIds }).lean();
  }

  findByVid(vid: string): Promise<Partner | null> {
    return this.partnerModel.findOne({ vid }).lean();
  }

  list({ limit, offset, ...filter }: Parsed<'listPartners'>): Answer<'listPartners'> {
    return findPage(
      this.partnerModel,
      { filter, sort: { approvedAt: -1 } },
      { limit, offset },
      viewOf,
    );
  }

  /** The partner that a member stands for: their latest, an active one before a suspended one. */
  ownedBy(owner: string): Promise<Partner | null> {
    return this.partnerModel.findOne({ owner }).sort({ active: -1, approvedAt: -1 }).lean();
  }

  /** Call this in the transaction of the approval. Answers the vid. */
  async admit(partnerId: string, owner: string, particulars: Particulars): Promise<string> {
    const { name, city, pinCode: pincode, organization } = particulars;
    const { vid } = await this.partnerModel.create({
      ...{ _id: partnerId, owner, name, city, pincode },
      type: found(organization).type,
      approvedAt: this.clock.now(),
    });
    await this.outbox.add('partner.changed', partnerId, { partnerId });
    return vid;
  }

  setActive(actor: Actor, partnerId: string, active: boolean): Promise<Partner> {
    return this.transactions.run(async () => {
      const partner = await this.get(partnerId);
      const { owner } = partner;
      if (active && owner === actor.uid) throw new Problem('OWN_APPLICATION');
      if (partner.active === active) return partner;
      await this.campsService.setSuspended(partnerId, !active);
      await this.outbox.add('partner.suspension-changed', partnerId, { partnerId, owner, active });
      await this.auditService.record(
        actor,
        active ? 'partner.restored' : 'partner.suspended',
        partnerId,
      );
      return this.change(partnerId, { active });
    });
  }

  async link(actor: Actor, partnerId: string, centreId: string | null): Promise<Partner> {
    const centre =
      centreId === null ? null : (await this.centresService.directory()).find(centreId);
    if (centre === undefined) throw badField('centreId', 'choice');
    return this.transactions.run(async () => {
      const partner = await this.get(partnerId);
      if (partner.centreId === centreId) return partner;
      await this.auditService.record(
        actor,
        centre ? 'partner.linked' : 'partner.unlinked',
        partnerId,
      );
      return this.change(partnerId, { centreId, centreName: centre?.name ?? null });
    });
  }

  private async change(partnerId: string, changes: Partial<Partner>): Promise<Partner> {
    await this.partnerModel.updateOne({ _id: partnerId }, { $set: changes, $inc: { version: 1 } });
    await this.outbox.add('partner.changed', partnerId, { partnerId });
    return this.get(partnerId);
  }
}
