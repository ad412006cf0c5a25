import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import type { Particulars } from '@veersetu/contracts/calls/applications';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { badField, found, Problem } from '@veersetu/platform/calls/problem';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { Camps } from '../camps/camps.js';
import { CentresService } from '../centres/centres.service.js';
import { Partner } from './partner.schema.js';

@Injectable()
export class Partners {
  constructor(
    @InjectModel(Partner.name) private readonly partners: Model<Partner>,
    private readonly centres: CentresService,
    private readonly camps: Camps,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  async get(partnerId: string): Promise<Partner> {
    return found(await this.partners.findById(partnerId).lean());
  }

  /** The partner that a member stands for: their latest, an active one before a suspended one. */
  ownedBy(owner: string): Promise<Partner | null> {
    return this.partners.findOne({ owner }).sort({ active: -1, approvedAt: -1 }).lean();
  }

  /** Call this in the transaction of the approval. Answers the vid. */
  async admit(partnerId: string, owner: string, particulars: Particulars): Promise<string> {
    const { name, city, pinCode: pincode, organization } = particulars;
    const { vid } = await this.partners.create({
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
      await this.camps.setSuspended(partnerId, !active);
      await this.outbox.add('partner.suspension-changed', partnerId, { partnerId, owner, active });
      await this.audit.record(actor, active ? 'partner.restored' : 'partner.suspended', partnerId);
      return this.change(partnerId, { active });
    });
  }

  async link(actor: Actor, partnerId: string, centreId: string | null): Promise<Partner> {
    const centre = centreId === null ? null : (await this.centres.directory()).find(centreId);
    if (centre === undefined) throw badField('centreId', 'choice');
    return this.transactions.run(async () => {
      const partner = await this.get(partnerId);
      if (partner.centreId === centreId) return partner;
      await this.audit.record(actor, centre ? 'partner.linked' : 'partner.unlinked', partnerId);
      return this.change(partnerId, { centreId, centreName: centre?.name ?? null });
    });
  }

  private async change(partnerId: string, changes: Partial<Partner>): Promise<Partner> {
    await this.partners.updateOne({ _id: partnerId }, { $set: changes, $inc: { version: 1 } });
    await this.outbox.add('partner.changed', partnerId, { partnerId });
    return this.get(partnerId);
  }
}
