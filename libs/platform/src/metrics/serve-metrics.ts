import { once } from 'node:events';
import { createServer } from 'node:http';
import { HttpStatus } from '@nestjs/common';
import { AggregatorRegistry, collectDefaultMetrics, Registry } from 'prom-client';
import type { RunningApp } from '../boot/app-definition.js';
import { StartupError, type Env } from '../settings/settings-from.js';
import { MetricsSettings } from '../settings/settings.js';
import { Metrics } from './metrics.js';

/** Serves the metrics of this process and its apps on a port of their own, if METRICS_PORT is set. */
export async function serveMetrics(
  env: Env,
  apps: readonly RunningApp[],
): Promise<AsyncDisposable | undefined> {
  const { METRICS_PORT, METRICS_HOST } = new MetricsSettings(env);
  if (METRICS_PORT === undefined) return undefined;

  const ofProcess = new Registry();
  collectDefaultMetrics({ register: ofProcess });
  const registries = [ofProcess, ...apps.map(({ nest }) => nest.get(Metrics).registry)];
  const scrape = async (): Promise<string> => {
    const all = await Promise.all(registries.map((registry) => registry.getMetricsAsJSON()));
    return AggregatorRegistry.aggregate(all).metrics();
  };

  const server = createServer((request, reply) => {
    if (request.url !== '/metrics') return void reply.writeHead(HttpStatus.NOT_FOUND).end();
    scrape().then(
      (text) => reply.setHeader('content-type', ofProcess.contentType).end(text),
      (error: unknown) => reply.writeHead(HttpStatus.INTERNAL_SERVER_ERROR).end(String(error)),
    );
  });
  try {
    return await once(server.listen(METRICS_PORT, METRICS_HOST), 'listening').then(() => server);
  } catch (cause) {
    throw new StartupError(`METRICS_PORT cannot be used: ${(cause as Error).message}`);
  }
}
