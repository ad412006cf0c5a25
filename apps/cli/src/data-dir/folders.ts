import { join, resolve } from 'node:path';
import type { Env } from '@veersetu/platform/programs/find-program';

/** A variable that is set to nothing counts as unset, as in a half-filled env file. */
export const givenSettings = (): Env =>
  Object.fromEntries(Object.entries(process.env).filter(([, value]) => value?.trim()));

export const dataFolder = (env: Env): string => resolve(env.DATA_DIR ?? '.data');

export const demoFolder = (env: Env): string => join(dataFolder(env), 'demo');
