import { Inject, Injectable } from '@nestjs/common';
import { SECOND } from '@veersetu/domain/time/durations';
import { Gauge, Histogram, Registry } from 'prom-client';
import { APP_NAME } from '../boot/app-definition.js';
import { within } from '../time/within.js';

const PREFIX = 'veersetu_';
const READ_WITHIN = 5 * SECOND;

/** One app's Prometheus metrics. */
@Injectable()
export class Metrics {
  readonly registry = new Registry();

  constructor(@Inject(APP_NAME) app: string) {
    this.registry.setDefaultLabels({ app });
    // Prometheus's own `up` has no series for an app that has no replica, and so cannot alert on it.
    const registers = [this.registry];
    new Gauge({ name: `${PREFIX}running`, help: 'Always 1', registers }).set(1);
  }

  histogram(name: string, help: string, buckets: number[], labelNames: string[] = []): Histogram {
    const registers = [this.registry];
    return new Histogram({ name: PREFIX + name, help, buckets, labelNames, registers });
  }

  /**
   * Read at each scrape, with a value for each value of `label`. What cannot be read is left out,
   * so that a store that is away neither fails the scrape nor looks like an empty queue.
   */
  gauge(
    name: string,
    help: string,
    label: string,
    read: () => Promise<Record<string, number>>,
  ): void {
    new Gauge({
      name: PREFIX + name,
      help,
      labelNames: [label],
      registers: [this.registry],
      async collect() {
        const values = await within(READ_WITHIN, read()).catch(() => ({}));
        this.reset();
        for (const [key, value] of Object.entries<number>(values)) this.labels(key).set(value);
      },
    });
  }
}
