import { fileURLToPath } from 'node:url';
import type { AppName } from '@veersetu/contracts/call';
import { type Child, startChild } from '@veersetu/supervisor/child';
import type { ProcessIdentity } from '@veersetu/supervisor/process-identity';
import type { Env } from '@veersetu/platform/programs/find-program';
import { MetricsSettings } from '@veersetu/platform/settings/settings';
import { StartupError } from '@veersetu/platform/settings/settings-from';
import { layOut, SERVICES } from './apps.js';
import { keepRunning, startAll } from './keep-running.js';
import { localUrl, type PublicAddress } from './public-address.js';

interface Options {
  env: Env;
  giveUp: (error: unknown) => void;
  /** Told of every process as it starts, so that the next run can clear up after a crash. */
  started: (processes: ProcessIdentity[]) => Promise<void>;
}

/** Each process serves its own metrics: the gateway's are at METRICS_PORT, and the others' follow. */
function metricsPortOf(app: AppName, env: Env): string | undefined {
  const { METRICS_PORT } = new MetricsSettings(env);
  return METRICS_PORT ? String(METRICS_PORT + ['gateway', ...SERVICES].indexOf(app)) : undefined;
}

/** Starts each app in a process of its own, the gateway last. Answers the services' addresses. */
export async function startSplit(
  stack: AsyncDisposableStack,
  { env, giveUp, started }: Options,
): Promise<Env> {
  const { addresses, envOf } = await layOut(env);
  const children = new Map<AppName, Child>();

  async function launch(name: AppName): Promise<Child & { name: string; url: string }> {
    const main = fileURLToPath(import.meta.resolve(`@veersetu/${name}/main`));
    const url = localUrl(envOf(name) as PublicAddress);
    const child = startChild([process.execPath, ...process.execArgv, main], {
      output: 'inherit',
      env: { ...envOf(name), METRICS_PORT: metricsPortOf(name, env) },
    });
    children.set(name, child);
    try {
      await started([...children.values()].flatMap(({ identity }) => identity ?? []));
      await child.ready(() => fetch(`${url}/health/live`));
    } catch (error) {
      await child.stop();
      throw new StartupError(`The ${name} app did not start: ${(error as Error).message}.`);
    }
    return { ...child, name: `The ${name} app`, url };
  }

  const start = (name: AppName): Promise<AsyncDisposable> =>
    keepRunning(() => launch(name), giveUp);
  await startAll(stack, SERVICES.map(start));
  stack.use(await start('gateway'));
  return addresses;
}
