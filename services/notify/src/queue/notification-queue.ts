import { Injectable } from '@nestjs/common';
import type { Envelope } from '@veersetu/contracts/events';
import { hashOf } from '@veersetu/platform/crypto/tokens';
import { JobQueues } from '@veersetu/platform/work/job-queues';
import { ChannelsService } from '../channels/channels.service.js';
import { ALERT_KINDS } from '../deliveries/alert-kinds.js';
import { DeliveryRepository } from '../deliveries/delivery.repository.js';
import type { Delivery } from '../deliveries/delivery.schema.js';
import { PRIORITY } from '../deliveries/priority.js';
import type { Channel } from '../templates/channel.js';
import type { NamedTemplate } from '../templates/template.js';

type Cause = Pick<Envelope, 'id' | 'traceId'>;
type Handling = Pick<Delivery, 'priority' | 'subject'>;
type Routed = Pick<Delivery, 'kind' | 'routes'> & { channel: Channel; refs: object };

/** Takes notices to send. Once a method has returned they are stored, and no crash loses them. */
@Injectable()
export class NotificationQueue {
  constructor(
    private readonly deliveryRepository: DeliveryRepository,
    private readonly channelsService: ChannelsService,
    private readonly jobs: JobQueues,
  ) {}

  /** One notice for each of `refs`. Enqueuing again for the same cause adds nothing. */
  enqueue<Refs extends object>(
    cause: Cause,
    { kind }: NamedTemplate<Refs>,
    refs: readonly NoInfer<Refs>[],
    { priority = PRIORITY.awaited, subject = null }: Partial<Handling> = {},
  ): Promise<void> {
    const routed = refs.map((it): Routed => ({ channel: 'mail', kind, refs: it, routes: 1 }));
    return this.store(cause, routed, { priority, subject });
  }

  /** One alert to each donor, on every channel that they chose. */
  async enqueueAlerts(
    cause: Cause,
    alerts: readonly { uid: string; rid: string; km: number }[],
    { without, ...handling }: Handling & { without?: Channel },
  ): Promise<void> {
    const channelsOf = await this.channelsService.forAlerts(alerts.map(({ uid }) => uid));
    const routed = alerts.flatMap((refs) => {
      const channels = channelsOf(refs.uid).filter((channel) => channel !== without);
      return channels.map((channel) => ({
        channel,
        kind: ALERT_KINDS[channel],
        refs,
        routes: channels.length,
      }));
    });
    await this.store(cause, routed, handling);
  }

  private async store(cause: Cause, routed: readonly Routed[], handling: Handling): Promise<void> {
    if (routed.length === 0) return;
    const deliveries = routed.map((it) => ({
      ...it,
      ...handling,
      _id: hashOf(JSON.stringify([cause.id, it.kind, it.refs])),
      traceId: cause.traceId,
    }));
    await this.deliveryRepository.insert(deliveries);
    for (const [channel, due] of Map.groupBy(deliveries, ({ channel }) => channel)) {
      this.jobs.nudge(channel, ...due.map(({ _id, priority }) => ({ id: _id, priority })));
    }
  }
}
