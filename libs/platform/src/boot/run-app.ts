import { SECOND } from '@veersetu/domain/time/durations';
import { serveMetrics } from '../metrics/serve-metrics.js';
import { StartupError } from '../settings/settings-from.js';
import { AppSettings } from '../settings/settings.js';
import { within } from '../time/within.js';
import type { AppDefinition } from './app-definition.js';
import { startApp } from './start-app.js';

/** Closing may wait on a store that is away. What is left undone is in MongoDB, for the next run. */
const CLOSE_WITHIN = 20 * SECOND;

/** Runs one app as the whole process, until it is told to stop. */
export async function runApp(app: AppDefinition): Promise<void> {
  try {
    const running = await startApp(app, { env: process.env });
    await serveMetrics(process.env, [running]);
    await new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));
    await within(running.nest.get(AppSettings).DRAIN_MS + CLOSE_WITHIN, running.close());
    process.exit(0);
  } catch (error) {
    console.error(error instanceof StartupError ? `${app.name}: ${error.message}` : error);
    process.exit(1);
  }
}
