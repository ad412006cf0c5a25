import { StartupError } from '../settings/settings-from.js';
import type { AppDefinition } from './app-definition.js';
import { startApp } from './start-app.js';

/** Runs one app as the whole process, until it is told to stop. */
export async function runApp(app: AppDefinition): Promise<void> {
  try {
    const running = await startApp(app, { env: process.env });
    await new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));
    await running.close();
    process.exit(0);
  } catch (error) {
    console.error(error instanceof StartupError ? `${app.name}: ${error.message}` : error);
    process.exit(1);
  }
}
