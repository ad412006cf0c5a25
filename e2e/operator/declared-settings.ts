import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AppName } from '@veersetu/contracts/call';
import type { SettingsClass } from '@veersetu/platform/settings/settings-from';
import { ROOT } from './operator.js';

/** The platform's classes that the gateway, which has no database and no events, never reads. */
const FOR_SERVICES = ['ServiceSettings', 'KafkaSettings'];

export const folderOf = (app: AppName) => (app === 'gateway' ? app : `services/${app}`);

/** An app's settings classes, found in the sources so that a new one cannot be forgotten. */
export async function settingsClassesOf(app: AppName): Promise<SettingsClass<any>[]> {
  const files = globSync(`{libs/platform,${folderOf(app)}}/src/**/*.ts`, { cwd: ROOT })
    .map((file) => join(ROOT, file))
    .filter((file) => readFileSync(file, 'utf8').includes('extends settingsFrom('));
  const exported: any[] = [];
  for (const file of files) exported.push(...Object.values(await import(file)));
  return exported
    .filter((it) => typeof it === 'function' && it.schema)
    .filter(({ name }) => app !== 'gateway' || !FOR_SERVICES.includes(name));
}

export const namesIn = (classes: SettingsClass<any>[]) =>
  classes.flatMap(({ schema }) => Object.keys(schema.shape));
