import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { FastifyInstance } from 'fastify';
import { AppSettings } from '../settings/settings.js';

/** Takes an app out of service without failing a call. */
@Injectable()
export class ConnectionDrain {
  begun = false;

  constructor(private readonly settings: AppSettings) {}

  /** Callers that keep a connection open are told to make a new one, which goes to another replica. */
  watch(http: FastifyInstance): void {
    http.addHook('onSend', (_request, reply, _payload, done) => {
      if (this.begun) reply.header('connection', 'close');
      done();
    });
  }

  /** Serves on until the load balancer has noticed, then finishes the calls that are under way. */
  async run(http: FastifyInstance): Promise<void> {
    this.begun = true;
    await sleep(this.settings.DRAIN_MS);
    await http.close();
  }
}
