import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { SERVICE_NAMES } from '@veersetu/contracts/call';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { found } from '@veersetu/platform/calls/problem';
import { Outbox } from '@veersetu/platform/events/outbox';
import { findPage } from '@veersetu/platform/mongo/models';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { Mail } from '../mail/mail.schema.js';
import { Suppressions } from '../mail/suppressions.js';

/** What the system gave up on. Dead events are gathered here because no service waits for this one. */
@Controller()
export class FailuresController {
  constructor(
    @InjectModel(Mail.name) private readonly mails: Model<Mail>,
    private readonly suppressions: Suppressions,
    private readonly serviceClient: ServiceClient,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  @Handles('listFailedMails')
  listMails({ input }: Incoming<'listFailedMails'>): Answer<'listFailedMails'> {
    const query = { filter: { state: 'failed' }, sort: { createdAt: -1 } } as const;
    return findPage(this.mails, query, input, ({ _id, kind, refs, createdAt, error }) => ({
      ...{ id: _id, kind, error },
      uid: refs.uid ?? null,
      createdAt: createdAt.toISOString(),
    }));
  }

  @Handles('retryMail')
  async retryMail({ actor, input: { id } }: Incoming<'retryMail'>): Answer<'retryMail'> {
    await this.transactions.run(async () => {
      const mail = found(await this.mails.findOne({ _id: id, state: 'failed' }));
      const [{ subject }, { uid }, now] = [mail, mail.refs, this.clock.now()];
      await this.suppressions.liftFor(id);
      if (subject && uid) {
        // Only the search knows whether this donor may still be alerted.
        await mail.updateOne({ state: 'dropped' });
        await this.outbox.add('alert.retried', subject, { subject, uid });
      } else {
        const afresh = { createdAt: now, dueAt: now, failures: 0, forgetAt: null };
        await mail.updateOne({ state: 'waiting', ...afresh });
      }
      await this.audit.record(actor, 'mail.retried', id);
    });
    return {};
  }

  @Handles('listDeadEvents')
  async listEvents({ input }: Incoming<'listDeadEvents'>): Answer<'listDeadEvents'> {
    const limit = input.offset + input.limit;
    const answers = await Promise.allSettled(
      SERVICE_NAMES.map((service) =>
        this.serviceClient.call(`${service}ListDeadEvents`, { limit }),
      ),
    );
    const pages = answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
    return {
      items: pages
        .flatMap(({ items }) => items)
        .sort((one, other) => other.receivedAt.localeCompare(one.receivedAt))
        .slice(input.offset, limit),
      total: pages.reduce((sum, { total }) => sum + total, 0),
      unreachable: SERVICE_NAMES.filter((_, index) => answers[index]?.status === 'rejected'),
    };
  }

  @Handles('retryDeadEvent')
  retryEvent({ actor, input }: Incoming<'retryDeadEvent'>): Answer<'retryDeadEvent'> {
    return this.serviceClient.call(
      `${input.service}SettleDeadEvent`,
      { id: input.id, retry: true },
      actor,
    );
  }

  @Handles('discardDeadEvent')
  discardEvent({ actor, input }: Incoming<'discardDeadEvent'>): Answer<'discardDeadEvent'> {
    const { service, id } = input;
    return this.serviceClient.call(`${service}SettleDeadEvent`, { id, retry: false }, actor);
  }
}
