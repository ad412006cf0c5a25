import { Inject, Injectable } from '@nestjs/common';
import { SECOND } from '@veersetu/domain/time/durations';
import { APP_NAME } from '../boot/app-definition.js';
import { Bus } from '../events/bus.js';
import { Inbox } from '../events/inbox.js';
import { Outbox } from '../events/outbox.js';
import { HealthChecks } from '../health/health-checks.js';
import { JobQueues } from '../work/job-queues.js';
import { WorkFailures } from '../work/work-failures.js';
import { Metrics } from './metrics.js';

/** Every place where a service's work can pile up. */
@Injectable()
export class ServiceMetrics {
  constructor(
    @Inject(APP_NAME) service: string,
    metrics: Metrics,
    checks: HealthChecks,
    outbox: Outbox,
    inbox: Inbox,
    bus: Bus,
    jobs: JobQueues,
    failures: WorkFailures,
  ) {
    metrics.gauge('part_up', 'Whether a part that the service needs works', 'part', async () => {
      const results = await Promise.all(checks.ready.map(async (check) => check()));
      const parts = results.flatMap((result) => Object.entries(result));
      return Object.fromEntries(parts.map(([part, { status }]) => [part, Number(status === 'up')]));
    });
    metrics.gauge(
      'outbox_age_seconds',
      'Age of the oldest unsent event',
      'publisher',
      async () => ({
        [service]: (await outbox.age()) / SECOND,
      }),
    );
    metrics.gauge('consumer_lag', 'Events in Kafka not yet taken', 'publisher', () => bus.lag());
    metrics.gauge('failed_events', 'Events that a handler failed', 'state', () => inbox.failed());
    metrics.gauge('queue_depth', 'Jobs that wait for a worker', 'queue', () => jobs.depths());
    metrics.gauge('queue_blocked', 'Whether due work cannot be queued', 'queue', () =>
      Promise.resolve(jobs.blockages),
    );
    metrics.gauge('retrying_work', 'Due work that has thrown', 'queue', () =>
      failures.countByQueue('retrying'),
    );
    metrics.gauge('dead_work', 'Due work that keeps throwing', 'queue', () =>
      failures.countByQueue('dead'),
    );
  }
}
