import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { AlertRoutingService } from '../channels/alert-routing.service.js';
import { elapsed } from '@veersetu/domain/time/durations';
import { AlertProgressService } from '../deliveries/alert-progress.service.js';
import { FirstAlertMetric } from '../deliveries/first-alert.metric.js';
import { PRIORITY } from '../deliveries/priority.js';
import { NotificationQueue } from '../queue/notification-queue.js';
import { alertTemplates } from './alert.templates.js';

@Controller()
export class AlertNoticesController {
  constructor(
    private readonly queue: NotificationQueue,
    private readonly alertProgressService: AlertProgressService,
    private readonly alertRouting: AlertRoutingService,
    private readonly firstAlertMetric: FirstAlertMetric,
  ) {}

  @OnEvent('request.opened')
  async opened({ data, at }: Event<'request.opened'>): Promise<void> {
    if (!data.test && !data.reserved && !data.shelf)
      await this.firstAlertMetric.expect(data.rid, new Date(at));
  }

  @OnEvent('wave.sent')
  async wave(event: Event<'wave.sent'>): Promise<void> {
    const { rid, neededBy, shelf, scarce, alerts, ahead = 0 } = event.data;
    const timeLeft = elapsed(new Date(event.at), new Date(neededBy));
    await this.queue.enqueueAlerts(
      event,
      alerts.map((alert) => ({ ...alert, rid })),
      {
        priorityAt: (place) =>
          shelf ? PRIORITY.unhurried : PRIORITY.alert(ahead + place, timeLeft),
        subject: rid,
        neededBy: scarce ? undefined : new Date(neededBy),
      },
    );
  }

  @OnEvent('pledge.made')
  answered({ data: { rid, donor } }: Event<'pledge.made'>): Promise<void> {
    return this.alertProgressService.noteAnswered(rid, donor);
  }

  @OnEvent('alert.answered')
  async learn({ data: { subject, uid, channel } }: Event<'alert.answered'>): Promise<void> {
    await this.alertProgressService.noteAnswered(subject, uid);
    await this.alertRouting.noteAnswer(subject, uid, channel);
  }

  @OnEvent('rapidpass.applied')
  rapidPass(event: Event<'rapidpass.applied'>): Promise<void> {
    return this.queue.enqueue(event, alertTemplates.rapidPass, [event.data], { only: 'mail' });
  }
}
