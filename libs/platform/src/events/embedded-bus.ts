import type { AppName, ServiceName } from '@veersetu/contracts/call';
import type { Bus, Receiver } from './bus.js';

interface Subscription {
  publishers: readonly ServiceName[];
  receive: Receiver;
}

export class BusNotReady extends Error {}

/**
 * Carries events between the services of one process, so that a small installation needs no Kafka.
 * It stores nothing: an event leaves its outbox only when every consumer has taken it.
 */
export class EmbeddedBus {
  private readonly subscriptions = new Map<AppName, Subscription>();
  private readonly underWay = new Set<Promise<unknown>>();
  private readonly services: readonly AppName[];

  constructor(apps: readonly AppName[]) {
    this.services = apps.filter((app) => app !== 'gateway');
  }

  connect(service: ServiceName): Bus {
    return {
      healthy: true,
      alive: true,
      lag: () => Promise.resolve({}),
      publish: (events) =>
        this.deliver(
          service,
          events.map((event) => JSON.stringify(event)),
        ),
      subscribe: (publishers, receive) => {
        this.subscriptions.set(service, { publishers, receive });
        return Promise.resolve();
      },
      close: async () => {
        this.subscriptions.delete(service);
        // The service closes its database next, which a delivery may still be writing to.
        await Promise.all(this.underWay);
      },
    };
  }

  private async deliver(publisher: ServiceName, messages: readonly string[]): Promise<void> {
    if (!this.services.every((service) => this.subscriptions.has(service))) throw new BusNotReady();
    const deliveries = [...this.subscriptions.values()]
      .filter(({ publishers }) => publishers.includes(publisher))
      .map(({ receive }) => receive(messages));
    const settled = Promise.allSettled(deliveries);
    this.underWay.add(settled);
    await settled;
    this.underWay.delete(settled);
    await Promise.all(deliveries);
  }
}
