import { Injectable } from '@nestjs/common';
import type { Envelope } from '@veersetu/contracts/events';
import { hashOf } from '@veersetu/platform/crypto/tokens';
import { JobQueues } from '@veersetu/platform/work/job-queues';
import { ChannelsService } from '../channels/channels.service.js';
import { alertRoutes, noticeRoutes, type Route } from '../channels/routing.policy.js';
import { ALERT_KINDS } from '../deliveries/alert-kinds.js';
import { DeliveryRepository } from '../deliveries/delivery.repository.js';
import type { Delivery } from '../deliveries/delivery.schema.js';
import { PRIORITY } from '../deliveries/priority.js';
import type { Channel } from '../templates/channel.js';
import type { NamedTemplate } from '../templates/template.js';

type Cause = Pick<Envelope, 'id' | 'traceId'>;
type Handling = Pick<Delivery, 'priority' | 'subject'>;

interface AlertHandling extends Pick<Handling, 'subject'> {
  /** The priority of the alert at each place in the list. */
  priorityAt: (place: number) => number;
  without?: Channel;
}

interface Routed {
  kind: string;
  refs: object;
  route: Route;
  priority: number;
  /** How many routes the same notice takes to the same person. */
  routes: number;
  /** Tells the second route of a notice from its first. */
  copy?: number;
}

/** Takes notices to send. Once a method has returned they are stored, and no crash loses them. */
@Injectable()
export class NotificationQueue {
  constructor(
    private readonly deliveryRepository: DeliveryRepository,
    private readonly channelsService: ChannelsService,
    private readonly jobs: JobQueues,
  ) {}

  /**
   * One notice for each of `refs`, to the best channel that works unless `only` names one. Enqueuing
   * again for the same cause adds nothing.
   */
  async enqueue<Refs extends object>(
    cause: Cause,
    { kind, render }: NamedTemplate<Refs>,
    refs: readonly NoInfer<Refs>[],
    {
      priority = PRIORITY.awaited,
      subject = null,
      only,
    }: Partial<Handling> & { only?: Channel } = {},
  ): Promise<void> {
    const routesOf = await this.router(refs, render.mailOnly ? 'mail' : only);
    const routed = refs.flatMap((it) =>
      routesOf(it).map((route, copy, { length }) => ({
        kind,
        refs: it,
        route,
        routes: length,
        copy,
        priority,
      })),
    );
    await this.store(cause, routed, subject);
  }

  /** One alert to each donor, on every channel that they chose. */
  async enqueueAlerts(
    cause: Cause,
    alerts: readonly { uid: string; rid: string; km: number }[],
    { without, priorityAt, subject }: AlertHandling,
  ): Promise<void> {
    const memberOf = await this.channelsService.reachabilityOf(alerts.map(({ uid }) => uid));
    const routed = alerts.flatMap((refs, place) =>
      alertRoutes(memberOf(refs.uid))
        .filter(([first]) => first !== without)
        .map((route, _, { length }) => ({
          kind: ALERT_KINDS[route[0] ?? 'mail'],
          refs,
          route,
          routes: length,
          priority: priorityAt(place),
        })),
    );
    await this.store(cause, routed, subject);
  }

  private async router(
    all: readonly { uid?: string }[],
    only?: Channel,
  ): Promise<(refs: { uid?: string }) => Route[]> {
    if (only) return () => [[only]];
    const uids = all.flatMap(({ uid }) => uid ?? []);
    const memberOf = uids.length > 0 && (await this.channelsService.reachabilityOf(uids));
    return ({ uid }) =>
      uid && memberOf ? noticeRoutes(memberOf(uid)) : [this.channelsService.strangersRoute];
  }

  private async store(
    cause: Cause,
    routed: readonly Routed[],
    subject: string | null,
  ): Promise<void> {
    if (routed.length === 0) return;
    const deliveries = routed.map(({ copy, ...it }) => ({
      ...it,
      subject,
      _id: hashOf(JSON.stringify([cause.id, it.kind, it.refs, ...(copy ? [copy] : [])])),
      traceId: cause.traceId,
    }));
    await this.deliveryRepository.insert(deliveries);
    for (const [channel, due] of Map.groupBy(deliveries, ({ route: [first = 'mail'] }) => first)) {
      this.jobs.nudge(channel, ...due.map(({ _id, priority }) => ({ id: _id, priority })));
    }
  }
}
