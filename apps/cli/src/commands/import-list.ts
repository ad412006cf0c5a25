import { StartupError } from '@veersetu/platform/settings/settings-from';
import { withRunningSystem } from '../system/connect.js';
import { downloadTable, readTableFile } from './table-file.js';
import { printTableReport, tableFields, type TableFlags } from './table-report.js';

export interface ListOptions extends TableFlags {
  date?: string;
}

/** Replaces the list of blood centres or of hospitals. */
export async function importList(
  list: 'centres' | 'hospitals',
  source: string,
  options: ListOptions,
): Promise<void> {
  const table = await (/^https?:\/\//i.test(source) ? downloadTable : readTableFile)(source);
  const { date, dryRun, skipBadRows } = options;
  await withRunningSystem(async (serviceClient) => {
    const input = { list, table, date, dryRun, skipBadRows, ...tableFields(options) };
    const report = await serviceClient.call('importListAsOperator', input);
    printTableReport(report, options);
    if (dryRun) {
      for (const { name, city, pinCode } of report.sample)
        console.log([name, city, pinCode].join('\t'));
      console.log(`\nNothing was changed. The list would have ${report.usable} ${list}.`);
      return;
    }
    if (report.loaded === 0) {
      const advice = skipBadRows ? '' : ', or pass --skip-bad-rows to load the others';
      throw new StartupError(`Nothing was changed. Mend these rows${advice}.`);
    }
    const what = list === 'centres' ? `blood centres, dated ${report.date}` : list;
    console.log(`The list now has ${report.loaded} ${what}.`);
  });
}
