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
  private readonly services: readonly AppName[];

  constructor(apps: readonly AppName[]) {
    this.services = apps.filter((app) => app !== 'gateway');
  }

  connect(service: ServiceName): Bus {
    return {
      healthy: true,
      publish: (events) =>
        this.deliver(
          service,
          events.map((event) => JSON.stringify(event)),
        ),
      subscribe: (publishers, receive) => {
        this.subscriptions.set(service, { publishers, receive });
        return Promise.resolve();
      },
      close: () => {
        this.subscriptions.delete(service);
        return Promise.resolve();
      },
    };
  }

  private async deliver(publisher: ServiceName, messages: readonly string[]): Promise<void> {
    if (!this.services.every((service) => this.subscriptions.has(service))) throw new BusNotReady();
    const deliveries = [...this.subscriptions.values()]
      .filter(({ publishers }) => publishers.includes(publisher))
      .map(({ receive }) => receive(messages));
    await Promise.allSettled(deliveries);
    await Promise.all(deliveries);
  }
}
