import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import type { Parsed } from '@veersetu/contracts/calls';
import type { Particulars } from '@veersetu/contracts/calls/applications';
import type { StaffRole } from '@veersetu/domain/partners/staff';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import type { Answer } from '@veersetu/platform/calls/handles';
import { badField, found, Problem } from '@veersetu/platform/calls/problem';
import { newId } from '@veersetu/platform/crypto/tokens';
import { Outbox } from '@veersetu/platform/events/outbox';
import { findPage } from '@veersetu/platform/mongo/models';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { Application } from '../applications/application.schema.js';
import { CampsService } from '../camps/camps.service.js';
import { CentresService } from '../centres/centres.service.js';
import {
  confirmedIn,
  ownersIn,
  Partner,
  roleOf,
  staffOf,
  viewOf,
  type StaffMember,
} from './partner.schema.js';

const HELPLINES_OFFERED = 5;

@Injectable()
export class PartnersService {
  constructor(
    @InjectModel(Partner.name) private readonly partnerModel: Model<Partner>,
    private readonly centresService: CentresService,
    private readonly campsService: CampsService,
    private readonly placeDirectory: PlaceDirectory,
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

  /** Those that list the member, confirmed or not: the active ones first, then the latest. */
  listing(uid: string): Promise<Partner[]> {
    return this.partnerModel
      .find({ $or: [{ owner: uid }, { 'staff.uid': uid }] })
      .sort({ active: -1, approvedAt: -1 })
      .lean();
  }

  /** The partner that would hold a camp: the chosen one while the applicant works for it, else theirs. */
  async hostOf({ applicant, partnerId }: Application): Promise<Partner | null> {
    const isHost = (partner: Partner): boolean => {
      const role = roleOf(partner, applicant);
      return partnerId === undefined
        ? role === 'owner'
        : partner._id === partnerId && role !== undefined;
    };
    return (await this.listing(applicant)).find(isHost) ?? null;
  }

  /** The partner, if it is active and the member has at least this role in it. */
  async requireRole({ uid }: Actor, partnerId: string, least: StaffRole): Promise<Partner> {
    const partner = await this.partnerModel.findOne({ _id: partnerId, active: true }).lean();
    const role = partner && roleOf(partner, uid);
    if (!partner || (role !== 'owner' && role !== least)) throw new Problem('FORBIDDEN');
    return partner;
  }

  /** The id of the listed centre for which a member of its staff, or its own key, acts. */
  async requireCentre(actor: Actor, partnerId: string): Promise<string> {
    if (actor.key && actor.key.partnerId !== partnerId) throw new Problem('FORBIDDEN');
    const { centreId } = await this.requireRole(actor, partnerId, 'staff');
    if (!centreId || !(await this.centresService.directory()).find(centreId))
      throw new Problem('NOT_A_CENTRE');
    return centreId;
  }

  /** Call this in the transaction that read `partner`. `by` is the member who is acting, if one is. */
  async setStaff(partner: Partner, staff: StaffMember[], by: string | null): Promise<void> {
    const partnerId = partner._id;
    const [owners, were, are] = [
      ownersIn(staff),
      confirmedIn(staffOf(partner)),
      confirmedIn(staff),
    ];
    const owner = owners.includes(partner.owner) ? partner.owner : owners[0];
    if (!owner) throw new Problem('LAST_OWNER');
    await this.change(partnerId, { owner, staff });
    await this.campsService.setStaff(partnerId, owner, are);
    for (const uid of were.filter((it) => !are.includes(it)))
      await this.outbox.add('staff.left', partnerId, { partnerId, uid, by });
  }

  /** The organization's name stays, as certificates carry it. Nobody is left to answer for it. */
  async abandon(partnerId: string): Promise<void> {
    await this.change(partnerId, { owner: newId(), staff: [], active: false });
    await this.campsService.abandonAllOf(partnerId);
    await this.centresService.followPartner(partnerId, 'unlinked');
    await this.outbox.add('partner.abandoned', partnerId, { partnerId });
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
      if (active && roleOf(partner, actor.uid)) throw new Problem('OWN_APPLICATION');
      if (partner.active === active) return partner;
      await this.campsService.setSuspended(partnerId, !active);
      await this.centresService.followPartner(partnerId, active ? 'active' : 'suspended');
      await this.outbox.add('partner.suspension-changed', partnerId, { partnerId, owner, active });
      await this.auditService.record(
        actor,
        active ? 'partner.restored' : 'partner.suspended',
        partnerId,
      );
      return this.change(partnerId, { active });
    });
  }

  setTakesRequests(actor: Actor, partnerId: string, takesRequests: boolean): Promise<void> {
    return this.transactions.run(async () => {
      await this.requireRole(actor, partnerId, 'owner');
      await this.change(partnerId, { takesRequests });
      await this.auditService.recordFor(partnerId, actor, 'partner.intake-set', partnerId);
    });
  }

  /** Those that take families' requests, the nearest first. */
  async helplinesNear(pincode: string): Promise<Partner[]> {
    const from = this.placeDirectory.anchor(pincode, '');
    const kmTo = (partner: Partner): number =>
      this.placeDirectory.kmBetween(
        from,
        this.placeDirectory.anchor(partner.pincode, partner.city),
      );
    const helplines = await this.partnerModel.find({ takesRequests: true, active: true }).lean();
    return helplines.sort((one, other) => kmTo(one) - kmTo(other)).slice(0, HELPLINES_OFFERED);
  }

  async link(actor: Actor, partnerId: string, centreId: string | null): Promise<Partner> {
    const centre =
      centreId === null ? null : (await this.centresService.directory()).find(centreId);
    if (centre === undefined) throw badField('centreId', 'choice');
    return this.transactions.run(async () => {
      const partner = await this.get(partnerId);
      if (partner.centreId === centreId) return partner;
      await this.centresService.followPartner(partnerId, 'unlinked');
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
