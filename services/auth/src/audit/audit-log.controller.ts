import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Event } from '@veersetu/contracts/events';
import { AUDIT_EVENTS, OPERATOR, type AuditEvent } from '@veersetu/contracts/events/audit';
import type { Paging } from '@veersetu/contracts/fields';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { findPage } from '@veersetu/platform/mongo/models';
import type { Model, QueryFilter } from 'mongoose';
import { AccountsService } from '../accounts/accounts.service.js';
import { AuditEntry } from './audit-entry.schema.js';
import { FormerAdministrator } from './former-administrator.schema.js';

/** The console shows the first characters of an id. Fewer than these may be a name. */
const ID_START = /^[0-9a-f]{6,}$/i;

@Controller()
export class AuditLogController {
  constructor(
    @InjectModel(AuditEntry.name) private readonly auditEntryModel: Model<AuditEntry>,
    @InjectModel(FormerAdministrator.name)
    private readonly formerAdministratorModel: Model<FormerAdministrator>,
    private readonly accountsService: AccountsService,
    private readonly knownPartnersService: KnownPartnersService,
  ) {}

  @OnEvent(...AUDIT_EVENTS)
  async keep({ id, at, data }: Event<AuditEvent>): Promise<void> {
    await this.auditEntryModel.updateOne(
      { _id: id },
      { $setOnInsert: { ...data, at } },
      { upsert: true },
    );
  }

  @Handles('listAuditLog')
  async list({ input }: Incoming<'listAuditLog'>): Answer<'listAuditLog'> {
    // Organizations' daily work would bury the administrators' actions, so only a search shows it.
    return this.page(
      input.about ? await this.filterAbout(input.about) : { partnerId: null },
      input,
    );
  }

  @Handles('listPartnerAuditLog')
  async listForPartner({
    actor,
    input,
  }: Incoming<'listPartnerAuditLog'>): Answer<'listPartnerAuditLog'> {
    const { partnerId } = input;
    await this.knownPartnersService.checkOwner(actor, partnerId);
    return this.page({ $or: [{ partnerId }, { subject: partnerId }] }, input);
  }

  private async page(filter: QueryFilter<AuditEntry>, paging: Paging): Answer<'listAuditLog'> {
    const query = { filter, sort: { at: -1 } } as const;
    const { items, total } = await findPage(this.auditEntryModel, query, paging, (entry) => entry);

    const ids = items.flatMap(({ actor, subject }) => [actor, subject]);
    const named = await this.accountsService.findByIds(ids);
    const names = new Map(named.map(({ _id, userName }) => [_id, userName]));
    const former = await this.formerAdministratorModel.find({ _id: ids }).lean();
    const formerNames = new Map(former.map(({ _id, username }) => [_id, username]));
    return {
      total,
      items: items.map(({ _id, at, actor, action, subject }) => ({
        ...{ id: _id, at: at.toISOString(), actor, action, subject },
        actorName: names.get(actor) ?? formerNames.get(actor) ?? null,
        actorErased: !names.has(actor) && actor !== OPERATOR.uid,
        subjectName: names.get(subject) ?? null,
      })),
    };
  }

  private async filterAbout(typed: string): Promise<QueryFilter<AuditEntry>> {
    const account = await this.accountsService.findByUsernameOrEmail(typed);
    const former = await this.formerAdministratorModel
      .find({ username: typed })
      .collation({ locale: 'en', strength: 2 })
      .lean();
    const ids = [typed, account?._id ?? [], former.map(({ _id }) => _id)].flat();
    const about = {
      $in: ID_START.test(typed) ? [...ids, new RegExp(`^${typed.toLowerCase()}`)] : ids,
    };
    return { $or: [{ actor: about }, { subject: about }] };
  }
}
