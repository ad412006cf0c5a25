import { StartupError } from '@veersetu/platform/settings/settings-from';
import { withRunningSystem } from '../system/connect.js';
import { downloadTable, readTableFile } from './table-file.js';

export interface ImportOptions {
  date?: string;
  skipBadRows?: boolean;
}

export async function importCentres(source: string, options: ImportOptions): Promise<void> {
  const table = await (/^https?:\/\//i.test(source) ? downloadTable : readTableFile)(source);
  await withRunningSystem(async (serviceClient) => {
    const { loaded, date, badRows, ignored } = await serviceClient.call('importCentres', {
      table,
      ...options,
    });
    for (const { where, cause } of badRows) console.error(`${where}: ${cause}`);
    if (ignored.length > 0) console.error(`Not read: ${ignored.join(', ')}.`);
    if (loaded === 0) {
      const advice = options.skipBadRows ? '' : ', or pass --skip-bad-rows to load the others';
      throw new StartupError(`Nothing was changed. Mend these rows${advice}.`);
    }
    console.log(`The list now has ${loaded} blood centres, dated ${date}.`);
  });
}
