import { randomUUID } from 'node:crypto';
import { SECOND } from '@veersetu/domain/time/durations';
import type { FastifyInstance } from 'fastify';
import type { Metrics } from '../metrics/metrics.js';
import type { Log } from './log.js';
import { TRACE_HEADER, withTrace } from './trace.js';

const BUCKETS = [0.025, 0.1, 0.25, 1, 2.5, 10];

/**
 * Gives each call a trace id, a line in the log and a place in the metrics. They name the route's
 * pattern and never its address, which may hold a token.
 */
export function observeCalls(
  http: FastifyInstance,
  { log, metrics, isPublic }: { log: Log; metrics: Metrics; isPublic: boolean },
): void {
  const durations = metrics.histogram('call_seconds', 'How long calls took', BUCKETS, [
    'route',
    'status',
  ]);
  http.addHook('onRequest', (request, _reply, done) => {
    const given = request.headers[TRACE_HEADER];
    request.id = !isPublic && typeof given === 'string' ? given : randomUUID();
    done();
  });
  http.addHook('preHandler', (request, _reply, done) => withTrace(request.id, done));
  http.addHook('onResponse', ({ id, method, routeOptions }, reply, done) => {
    const route = routeOptions.url ?? 'other';
    const { statusCode: status, elapsedTime } = reply;
    // It lasts as long as its page is open, which says nothing of our speed.
    const isStream = reply.getHeader('content-type') === 'text/event-stream';
    if (!route.startsWith('/health/') && !isStream) {
      durations.observe({ route, status }, elapsedTime / SECOND);
      withTrace(id, () => log.info({ method, route, status, ms: Math.round(elapsedTime) }, 'Call'));
    }
    done();
  });
}
