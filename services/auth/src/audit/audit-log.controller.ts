import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Event } from '@veersetu/contracts/events';
import { AUDIT_EVENTS, type AuditEvent } from '@veersetu/contracts/events/audit';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { findPage } from '@veersetu/platform/mongo/models';
import type { Model } from 'mongoose';
import { AccountsService } from '../accounts/accounts.service.js';
import { AuditEntry } from './audit-entry.schema.js';

@Controller()
export class AuditLogController {
  constructor(
    @InjectModel(AuditEntry.name) private readonly auditEntryModel: Model<AuditEntry>,

    private readonly accountsService: AccountsService,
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
    const about =
      input.about &&
      ((await this.accountsService.findByUsernameOrEmail(input.about))?._id ?? input.about);
    const filter = about ? { $or: [{ actor: about }, { subject: about }] } : {};
    const query = { filter, sort: { at: -1 } } as const;
    const { items, total } = await findPage(this.auditEntryModel, query, input, (entry) => entry);

    const ids = items.flatMap(({ actor, subject }) => [actor, subject]);
    const named = await this.accountsService.findByIds(ids);
    const names = new Map(named.map(({ _id, userName }) => [_id, userName]));
    return {
      total,
      items: items.map(({ _id, at, actor, action, subject }) => ({
        ...{ id: _id, at: at.toISOString(), actor, action, subject },
        actorName: names.get(actor) ?? null,
        subjectName: names.get(subject) ?? null,
      })),
    };
  }
}
