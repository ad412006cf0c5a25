import { Controller } from '@nestjs/common';
import { SERVICE_NAMES } from '@veersetu/contracts/call';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { DeliveriesService } from '../deliveries/deliveries.service.js';
import { DeliveryRepository } from '../deliveries/delivery.repository.js';
import { SuppressionsService } from '../mail/suppressions.service.js';

/** What the system gave up on. Dead events are gathered here because no service waits for this one. */
@Controller()
export class FailuresController {
  constructor(
    private readonly deliveryRepository: DeliveryRepository,
    private readonly deliveriesService: DeliveriesService,
    private readonly suppressionsService: SuppressionsService,
    private readonly serviceClient: ServiceClient,
    private readonly transactions: Transactions,

    private readonly audit: AuditService,
  ) {}

  @Handles('listFailedMails')
  listMails({ input }: Incoming<'listFailedMails'>): Answer<'listFailedMails'> {
    return this.deliveryRepository.listFailed(input, ({ _id, kind, refs, createdAt, error }) => ({
      ...{ id: _id, kind, error },
      uid: refs.uid ?? null,
      createdAt: createdAt.toISOString(),
    }));
  }

  @Handles('retryMail')
  async retryMail({ actor, input: { id } }: Incoming<'retryMail'>): Answer<'retryMail'> {
    await this.transactions.run(async () => {
      await this.deliveriesService.retry(id);
      await this.suppressionsService.liftFor(id);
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
