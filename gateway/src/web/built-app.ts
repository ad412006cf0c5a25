import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Problem } from '@veersetu/platform/calls/problem';

export const BUILT_APP = fileURLToPath(new URL('../../../apps/web/dist', import.meta.url));

export const readBuilt = (file: string): Promise<string> =>
  readFile(join(BUILT_APP, file), 'utf8').catch((cause: unknown) => {
    throw new Problem('UNAVAILABLE', { message: 'The web app has not been built.', cause });
  });

export const readBuiltJson = async <Content>(file: string): Promise<Content> =>
  JSON.parse(await readBuilt(file)) as Content;
