import { Controller, type Type } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { ServiceName } from '@veersetu/contracts/call';
import type { Model } from 'mongoose';
import { AuditService } from '../audit/audit.service.js';
import { Handles, type Answer, type Incoming } from '../calls/handles.js';
import { found } from '../calls/problem.js';
import { findPage } from '../mongo/models.js';
import { Transactions } from '../mongo/transactions.js';
import { WorkFailures } from '../work/work-failures.js';
import { Inbox } from './inbox.js';
import { InboxEntry } from './inbox.schema.js';

type List = `${ServiceName}ListDeadEvents`;
type Settle = `${ServiceName}SettleDeadEvent`;

/** How the console reaches one service's dead events and dead work. The calls are named after the service. */
export function deadLettersController(service: ServiceName): Type {
  @Controller()
  class DeadLettersController {
    constructor(
      @InjectModel(InboxEntry.name) private readonly entries: Model<InboxEntry>,
      private readonly inbox: Inbox,
      private readonly workFailures: WorkFailures,
      private readonly transactions: Transactions,
      private readonly audit: AuditService,
    ) {}

    @Handles<List>(`${service}ListDeadEvents`)
    async list({ input: { limit } }: Incoming<List>): Answer<List> {
      const query = { filter: { state: 'dead' }, sort: { receivedAt: -1 } } as const;
      const events = await findPage(this.entries, query, { limit, offset: 0 }, (entry) => ({
        id: entry._id,
        service,
        type: entry.type,
        error: entry.error,
        receivedAt: entry.receivedAt.toISOString(),
      }));
      const work = await this.workFailures.listDead(limit);
      const workItems = work.items.map(({ _id, queue, item, error, since }) => ({
        id: _id,
        service,
        type: `${queue} ${item}`,
        isWork: true,
        error,
        receivedAt: since.toISOString(),
      }));
      return { items: [...events.items, ...workItems], total: events.total + work.total };
    }

    @Handles<Settle>(`${service}SettleDeadEvent`)
    async settle({ actor, input: { id, retry } }: Incoming<Settle>): Answer<Settle> {
      await this.transactions.run(async () => {
        if (!(await this.workFailures.settle(id, retry)))
          await (retry ? this.inbox.revive(id) : this.inbox.discard(id));
        await this.audit.record(found(actor), retry ? 'event.retried' : 'event.discarded', id);
      });
      return {};
    }
  }
  return DeadLettersController;
}
