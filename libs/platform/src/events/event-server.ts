import { Injectable } from '@nestjs/common';
import { Server, type CustomTransportStrategy } from '@nestjs/microservices';
import type { ServiceName } from '@veersetu/contracts/call';
import { eventTypes, type Envelope } from '@veersetu/contracts/events';
import { isObservable, lastValueFrom } from 'rxjs';
import { withTrace } from '../logs/trace.js';

/** The Nest transport that holds a service's `@OnEvent` handlers, whichever bus feeds it. */
@Injectable()
export class EventServer extends Server implements CustomTransportStrategy {
  override readonly propagatesEventHandlerErrors = true;

  get publishers(): ServiceName[] {
    const handled = [...eventTypes].filter(([type]) => this.handles(type));
    return [...new Set(handled.map(([, { publisher }]) => publisher))];
  }

  handles(type: string): boolean {
    return this.getHandlerByPattern(type) !== null;
  }

  dispatch(event: Envelope): Promise<void> {
    return withTrace(event.traceId, async () => {
      const result: unknown = await this.getHandlerByPattern(event.type)?.(event);
      // A handler that throws resolves all the same, with an Observable that holds the error.
      if (isObservable(result)) await lastValueFrom(result, { defaultValue: undefined });
    });
  }

  listen(ready: () => void): void {
    ready();
  }

  close(): void {
    // The handlers stay: an event that arrives while the service stops must not look unwanted.
  }

  on(): never {
    throw new Error('The event server has no client of its own. Use the Bus.');
  }

  unwrap(): never {
    return this.on();
  }
}
