import type { AppName } from '@veersetu/contracts/call';
import type { RunningApp } from '@veersetu/platform/boot/app-definition';
import { startApp } from '@veersetu/platform/boot/start-app';
import { EmbeddedBus } from '@veersetu/platform/events/embedded-bus';
import { freePort, LOOPBACK } from '@veersetu/supervisor/ports';
import type { Env } from '@veersetu/platform/programs/find-program';
import { serveMetrics } from '@veersetu/platform/metrics/serve-metrics';
import type { Clock } from '@veersetu/platform/time/clock';
import { APPS, layOut, SERVICES } from './apps.js';
import { startAll } from './keep-running.js';
import { localUrl } from './public-address.js';

export interface InProcessSystem {
  /** The gateway's address. */
  url: string;
  /** The given settings, with the services' addresses and whatever was chosen here. */
  env: Env;
  apps: Record<AppName, RunningApp>;
  close(): Promise<void>;
}

/** Starts every app in this process, the gateway last. Without PORT, it takes a free one. */
export async function startInProcess(options: {
  env: Env;
  clock?: Clock;
}): Promise<InProcessSystem> {
  const { HOST = LOOPBACK, PORT = '0' } = options.env;
  const listen = { HOST, PORT: PORT === '0' ? String(await freePort()) : PORT };
  const url = localUrl(listen);
  const { envOf } = await layOut({ PUBLIC_URL: url, ...options.env, ...listen });
  const bus = options.env.KAFKA_BROKERS ? undefined : new EmbeddedBus(SERVICES);

  async function start(name: AppName): Promise<RunningApp & AsyncDisposable> {
    const app = await startApp(await APPS[name](), { env: envOf(name), bus, clock: options.clock });
    return { ...app, [Symbol.asyncDispose]: () => app.close() };
  }

  const running = new AsyncDisposableStack();
  try {
    const services = await startAll(running, SERVICES.map(start));
    const gateway = running.use(await start('gateway'));
    running.use(await serveMetrics(options.env, [...services, gateway]));
    const apps = Object.fromEntries([...services, gateway].map((app) => [app.name, app]));
    return {
      url,
      env: envOf('gateway'),
      apps: apps as Record<AppName, typeof gateway>,
      close: () => running.disposeAsync(),
    };
  } catch (error) {
    await running.disposeAsync();
    throw error;
  }
}
