import { StartupError } from '@veersetu/platform/settings/settings-from';
import { withRunningSystem } from '../system/connect.js';
import { downloadTable, readTableFile } from './table-file.js';

export interface HospitalOptions {
  skipBadRows?: boolean;
}

export async function importHospitals(source: string, options: HospitalOptions): Promise<void> {
  const table = await (/^https?:\/\//i.test(source) ? downloadTable : readTableFile)(source);
  await withRunningSystem(async (serviceClient) => {
    const report = await serviceClient.call('importHospitals', { table, ...options });
    for (const { where, cause } of report.badRows) console.error(`${where}: ${cause}`);
    if (report.ignored.length > 0) console.error(`Not read: ${report.ignored.join(', ')}.`);
    if (report.loaded === 0) {
      const advice = options.skipBadRows ? '' : ', or pass --skip-bad-rows to load the others';
      throw new StartupError(`Nothing was changed. Mend these rows${advice}.`);
    }
    console.log(`The list now has ${report.loaded} hospitals.`);
    console.log(`Placed by their town, for a missing or wrong pincode: ${report.placedByTown}`);
  });
}
