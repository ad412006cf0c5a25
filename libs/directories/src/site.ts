import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { siteFile } from '@veersetu/contracts/calls/site';
import { PRODUCT_NAME, type SiteName } from '@veersetu/domain/site/site-name';
import { StartupError } from '@veersetu/platform/settings/settings-from';
import { fileTypeFromBuffer } from 'file-type';
import { z } from 'zod';

/** Mail programs show no SVG. */
const LOGO_TYPES = ['image/png', 'image/jpeg'];
/** It is on every page, and in every certificate. */
const MAX_LOGO_KB = 100;

export interface Logo {
  type: string;
  bytes: Buffer;
}

/** Who runs this installation, as SITE_FILE says. */
export class Site {
  readonly name: SiteName;

  constructor(
    readonly details: Omit<z.output<typeof siteFile>, 'logo'> = siteFile.parse({}),
    readonly logo?: Logo,
  ) {
    this.name = details.name ?? PRODUCT_NAME;
  }
}

async function readLogo(path: string): Promise<Logo> {
  const bytes = await readFile(path);
  const type = (await fileTypeFromBuffer(bytes))?.mime ?? '';
  if (LOGO_TYPES.includes(type) && bytes.length <= MAX_LOGO_KB * 1024) return { type, bytes };
  throw new Error(`The logo must be a PNG or JPEG picture of at most ${MAX_LOGO_KB} KB.`);
}

export async function readSite(path: string | undefined): Promise<Site> {
  if (!path) return new Site();
  try {
    // `trim` also drops the byte order mark that Notepad writes.
    const { logo, ...details } = siteFile.parse(JSON.parse((await readFile(path, 'utf8')).trim()));
    return new Site(details, logo ? await readLogo(resolve(dirname(path), logo)) : undefined);
  } catch (error) {
    const fault = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new StartupError(`SITE_FILE (${path}) cannot be used:\n${fault}`);
  }
}
