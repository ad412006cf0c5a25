import { Injectable } from '@nestjs/common';
import { elapsed, SECOND } from '@veersetu/domain/time/durations';
import { Metrics } from '@veersetu/platform/metrics/metrics';
import { Clock } from '@veersetu/platform/time/clock';
import { DeliveryRepository } from '../deliveries/delivery.repository.js';

/** While the mail server is away the queue looks empty, because each mail is waiting out a retry. */
@Injectable()
export class MailDelayMetric {
  constructor(deliveryRepository: DeliveryRepository, clock: Clock, metrics: Metrics) {
    metrics.gauge('mail_delay_seconds', 'Age of the oldest unsent mail', 'mails', async () => {
      const oldest = await deliveryRepository.oldestUrgentAt('mail');
      return { urgent: oldest ? elapsed(oldest, clock.now()) / SECOND : 0 };
    });
  }
}
