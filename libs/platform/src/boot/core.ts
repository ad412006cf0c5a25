import type { DynamicModule, Provider, Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { FastifyAdapter, NestFastifyApplication } from '@nestjs/platform-fastify';
import type { AppName } from '@veersetu/contracts/call';
import { Redis } from 'ioredis';
import { ServiceClient } from '../calls/service-client.js';
import { ProblemFilter } from '../calls/problem.filter.js';
import { Signer } from '../crypto/signer.js';
import { LimitSettings } from '../limits/limit.js';
import { createLog, Log } from '../logs/log.js';
import { observeCalls } from '../logs/observe-calls.js';
import { SecurityLog } from '../logs/security-log.js';
import { Metrics } from '../metrics/metrics.js';
import { IdentityCache } from '../redis/identity-cache.js';
import { connectToRedis } from '../redis/redis.js';
import { ENV, StartupError } from '../settings/settings-from.js';
import { AppSettings, ServiceClientSettings } from '../settings/settings.js';
import { Clock } from '../time/clock.js';
import { TimeLimitSettings } from '../time/deadline.js';
import { APP_NAME, type Runtime } from './app-definition.js';
import { ConnectionDrain } from './connection-drain.js';

/** What the gateway and every service have: settings, a log, a clock, Redis and each other. */
export interface Core {
  name: AppName;
  settings: AppSettings;
  log: Log;
  providers: Provider[];
}

export async function openCore(
  name: AppName,
  { env, clock = new Clock() }: Runtime,
  opened: AsyncDisposableStack,
): Promise<Core> {
  const settings = new AppSettings(env);
  const log = createLog(name, settings.LOG_LEVEL);
  const serviceClient = opened.adopt(ServiceClient.from(env), (it) => it.close());
  const redis = opened.adopt(await connectToRedis(settings.REDIS_URL, log), (it) =>
    it.disconnect(),
  );
  const providers = [
    { provide: APP_NAME, useValue: name },
    { provide: ENV, useValue: env },
    { provide: AppSettings, useValue: settings },
    { provide: Log, useValue: log },
    { provide: Clock, useValue: clock },
    { provide: ServiceClient, useValue: serviceClient },
    { provide: Redis, useValue: redis },
    ServiceClientSettings,
    LimitSettings,
    TimeLimitSettings,
    SecurityLog,
    Signer,
    IdentityCache,
    Metrics,
    ConnectionDrain,
  ];
  return { name, settings, log, providers };
}

export async function createNest(
  { name, log }: Core,
  root: DynamicModule | Type,
  adapter: FastifyAdapter,
): Promise<NestFastifyApplication> {
  const nest = await NestFactory.create<NestFastifyApplication>(root, adapter, {
    logger: false,
    abortOnError: false,
    bodyParser: false,
  });
  const http = adapter.getInstance();
  observeCalls(http, { log, metrics: nest.get(Metrics), isPublic: name === 'gateway' });
  nest.get(ConnectionDrain).watch(http);
  return nest.useGlobalFilters(new ProblemFilter(log));
}

/** Call this last, so that the port is the first thing to close. */
export async function listen(
  { settings }: Core,
  nest: NestFastifyApplication,
  opened: AsyncDisposableStack,
): Promise<void> {
  const { PORT, HOST } = settings;
  try {
    await nest.listen(PORT, HOST);
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw cause;
    throw new StartupError(`Port ${PORT} is taken. Stop what uses it, or set PORT to another.`);
  }
  opened.defer(() => nest.get(ConnectionDrain).run(nest.getHttpAdapter().getInstance()));
}
