import { Injectable } from '@nestjs/common';
import type { Envelope } from '@veersetu/contracts/events';
import { hashOf } from '@veersetu/platform/crypto/tokens';
import { JobQueues } from '@veersetu/platform/work/job-queues';
import { Clock } from '@veersetu/platform/time/clock';
import { AlertRoutingService } from '../channels/alert-routing.service.js';
import { ChannelsService } from '../channels/channels.service.js';
import { noticeRoutes, type Route } from '../channels/routing.policy.js';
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
  /** The channels take turns until then. Without it, all go at once. */
  neededBy?: Date;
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
  notBefore?: Date;
  followUp?: boolean;
}

/** Takes notices to send. Once a method has returned they are stored, and no crash loses them. */
@Injectable()
export class NotificationQueue {
  constructor(
    private readonly deliveryRepository: DeliveryRepository,
    private readonly channelsService: ChannelsService,
    private readonly alertRouting: AlertRoutingService,
    private readonly jobs: JobQueues,
    private readonly clock: Clock,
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

  /**
   * One alert to each donor, on the channels that they chose, and not before their own hours. Where
   * `neededBy` leaves time, the paid channels follow the free ones.
   */
  async enqueueAlerts(
    cause: Cause,
    alerts: readonly { uid: string; rid: string; km: number; notBefore?: string }[],
    { without, neededBy, priorityAt, subject }: AlertHandling,
  ): Promise<void> {
    const routesOf = await this.alertRouting.routesFor(
      alerts.map(({ uid }) => uid),
      neededBy,
    );
    const routed = alerts.flatMap(({ notBefore, ...refs }, place) => {
      const from = notBefore ? new Date(notBefore) : undefined;
      return routesOf(refs.uid, from ?? this.clock.now())
        .filter(({ route: [first] }) => first !== without)
        .map(({ route, followUpAt }, _, { length }) => ({
          kind: ALERT_KINDS[route[0] ?? 'mail'],
          refs,
          route,
          routes: length,
          priority: priorityAt(place),
          notBefore: followUpAt ?? from,
          followUp: followUpAt !== undefined,
        }));
    });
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
    const deliveries = routed.map(({ copy, followUp, ...it }) => ({
      ...it,
      // Outside the id, since a repeat of the event may be planned differently.
      ...(followUp && { refs: { ...it.refs, followUp } }),
      subject,
      _id: hashOf(JSON.stringify([cause.id, it.kind, it.refs, ...(copy ? [copy] : [])])),
      traceId: cause.traceId,
    }));
    await this.deliveryRepository.insert(deliveries);
    const ready = deliveries.filter(({ notBefore }) => !notBefore);
    for (const [channel, due] of Map.groupBy(ready, ({ route: [first = 'mail'] }) => first)) {
      this.jobs.nudge(channel, ...due.map(({ _id, priority }) => ({ id: _id, priority })));
    }
  }
}
