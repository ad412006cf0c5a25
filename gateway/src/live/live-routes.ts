import type { ServerResponse } from 'node:http';
import { Injectable } from '@nestjs/common';
import { SECOND } from '@veersetu/domain/time/durations';
import { Problem } from '@veersetu/platform/calls/problem';
import { orUnavailable } from '@veersetu/platform/redis/redis';
import { RequestChanges } from '@veersetu/platform/redis/request-changes';
import type { FastifyInstance } from 'fastify';
import { networkOf } from '../limits/network.js';

const PATH = '/v4/changes';
/** More than the needs of one patient. */
const MOST_RIDS = 10;
/** Beyond these a page polls instead. */
const MOST_STREAMS = { inAll: 5000, byNetwork: 200 };
/** Proxies commonly hang up after a minute of silence. */
const HEARTBEAT = 25 * SECOND;
/** A page is told at once, and then at most this often, since it reads the request each time. */
const TOLD_EVERY = SECOND / 2;

interface Watch {
  streams: Set<ServerResponse>;
  /** Runs while the streams have just been told. */
  pause?: NodeJS.Timeout;
  isStale?: boolean;
}

/**
 * Server-sent events that say only that a request has changed. The page then reads it by its usual
 * call, so a stream needs no session, and shows nothing to someone whose right has ended.
 */
@Injectable()
export class LiveRoutes {
  private readonly watches = new Map<string, Watch>();
  private readonly streams = new Set<ServerResponse>();
  private readonly byNetwork = new Map<string, number>();
  private subscription?: Promise<() => void>;

  constructor(private readonly requestChanges: RequestChanges) {}

  mount(fastify: FastifyInstance): void {
    fastify.get<{ Querystring: { rid?: string | string[] } }>(
      PATH,
      { exposeHeadRoute: false },
      async ({ query, ip }, reply) => {
        const rids = [...new Set([query.rid ?? []].flat())];
        if (rids.length === 0 || rids.length > MOST_RIDS)
          throw new Problem('MALFORMED', { message: `Give rid from 1 to ${MOST_RIDS} times.` });
        await orUnavailable(this.subscribe());
        const network = networkOf(ip);
        const isFull =
          this.streams.size >= MOST_STREAMS.inAll ||
          (this.byNetwork.get(network) ?? 0) >= MOST_STREAMS.byNetwork;
        if (isFull)
          throw new Problem('TOO_FAST', { message: 'Too many streams are open. Poll instead.' });
        reply.type('text/event-stream').hijack();
        if (!reply.raw.closed) this.open(reply.raw, rids, network);
      },
    );
    fastify.addHook('preClose', async () => {
      this.endAll();
      (await this.subscription?.catch(() => undefined))?.();
    });
  }

  /** When Redis is lost the streams end, so that no page takes silence for no news. */
  private subscribe(): Promise<unknown> {
    const forget = (): void => {
      this.subscription = undefined;
      this.endAll();
    };
    if (!this.subscription) {
      this.subscription = this.requestChanges.subscribe((rid) => this.tell(rid), forget);
      this.subscription.catch(forget);
    }
    return this.subscription;
  }

  private open(stream: ServerResponse, rids: string[], network: string): void {
    this.streams.add(stream);
    this.count(network, 1);
    for (const rid of rids) {
      const watch = this.watches.get(rid) ?? { streams: new Set() };
      this.watches.set(rid, watch);
      watch.streams.add(stream);
    }
    const heartbeat = setInterval(() => send(stream, ':'), HEARTBEAT);
    stream.on('close', () => {
      clearInterval(heartbeat);
      this.streams.delete(stream);
      this.count(network, -1);
      for (const rid of rids) {
        const streams = this.watches.get(rid)?.streams;
        streams?.delete(stream);
        if (streams?.size === 0) this.watches.delete(rid);
      }
    });
    stream.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
      connection: 'close',
    });
    // An event and not only the headers, so that a page behind a proxy that buffers goes on polling.
    send(stream, 'data: ready');
  }

  private tell(rid: string): void {
    const watch = this.watches.get(rid);
    if (!watch) return;
    watch.isStale = watch.pause !== undefined;
    if (watch.isStale) return;
    for (const stream of watch.streams) send(stream, 'data: changed');
    watch.pause = setTimeout(() => {
      watch.pause = undefined;
      if (watch.isStale) this.tell(rid);
    }, TOLD_EVERY).unref();
  }

  private count(network: string, more: 1 | -1): void {
    const count = (this.byNetwork.get(network) ?? 0) + more;
    if (count > 0) this.byNetwork.set(network, count);
    else this.byNetwork.delete(network);
  }

  private endAll(): void {
    for (const stream of this.streams) stream.end();
  }
}

/** A reader that has stopped reading is cut off rather than buffered for. */
function send(stream: ServerResponse, line: string): void {
  if (!stream.writableEnded && !stream.write(`${line}\n\n`)) stream.destroy();
}
