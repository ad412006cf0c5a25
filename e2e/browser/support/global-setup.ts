import { join } from 'node:path';
import { startBuiltSystem } from '@veersetu/testing/built-system';

/** With SYSTEM_DIR, the tests use the system that is already running on that data folder. */
export default async function globalSetup() {
  if (process.env.SYSTEM_DIR) return undefined;
  const { system, stop } = await startBuiltSystem({
    ALLOW_PRIVATE_PUSH: 'true',
    SITE_FILE: join(import.meta.dirname, 'site.json'),
  });
  await system.importCentres();
  process.env.SYSTEM_DIR = system.folder;
  // Playwright starts a new worker for each project, and after each failure.
  process.env.TOWNS_FILE = join(system.folder, 'towns.json');
  return stop;
}
