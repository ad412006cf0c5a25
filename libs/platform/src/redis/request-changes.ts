import { Injectable } from '@nestjs/common';
import { Redis } from 'ioredis';
import { AppSettings } from '../settings/settings.js';

/**
 * Word that a request has changed, from the service to every gateway, for the pages that show it.
 * It holds only the rid and may be lost, since those pages also poll.
 */
@Injectable()
export class RequestChanges {
  private readonly channel: string;

  constructor(
    private readonly redis: Redis,
    { NAMESPACE }: AppSettings,
  ) {
    this.channel = `${NAMESPACE}:request-changes`;
  }

  publish(rid: string): void {
    this.redis.publish(this.channel, rid).catch(() => undefined);
  }

  /** Listens on a connection of its own until that is lost. Answers a function that ends it. */
  async subscribe(onChange: (rid: string) => void, onEnd: () => void): Promise<() => void> {
    const listener = this.redis.duplicate({ lazyConnect: true, retryStrategy: () => null });
    listener.on('error', () => undefined).on('message', (_channel, rid: string) => onChange(rid));
    try {
      await listener.connect();
      await listener.subscribe(this.channel);
    } catch (error) {
      listener.disconnect();
      throw error;
    }
    listener.on('end', onEnd);
    return () => listener.disconnect();
  }
}
