import { SECOND } from '@veersetu/domain/time/durations';
import type { FastifyInstance } from 'fastify';
import mongoose, { type Connection } from 'mongoose';
import { Problem } from '../calls/problem.js';

const LOOK_EVERY = 2 * SECOND;

/**
 * Answers 503 to a call that waits on a MongoDB that is away. The driver's own time limit holds for
 * each try, and it makes several: of the query, then of the rollback or the commit.
 */
export function refuseDuringOutage(http: FastifyInstance, database: Connection): void {
  http.addHook('preHandler', (request, reply, done) => {
    if (request.url.startsWith('/health/')) {
      done();
      return;
    }
    const looking = setInterval(() => {
      if (database.readyState === mongoose.ConnectionStates.connected || reply.sent) return;
      const { status, body } = new Problem('UNAVAILABLE');
      void reply.status(status).send(body);
    }, LOOK_EVERY).unref();
    reply.raw.once('close', () => clearInterval(looking));
    done();
  });
}
