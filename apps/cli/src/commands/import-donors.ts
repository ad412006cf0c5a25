import { writeFile } from 'node:fs/promises';
import type { ImportReport } from '@veersetu/contracts/calls/donor-imports';
import { INDIA_TIME_ZONE } from '@veersetu/domain/time/days';
import { StartupError } from '@veersetu/platform/settings/settings-from';
import { withRunningSystem } from '../system/connect.js';
import { readTableFile, typedPath } from './table-file.js';
import { printTableReport, tableFields, type TableFlags } from './table-report.js';

export interface DonorOptions extends TableFlags {
  from?: string;
  language?: string;
  links?: string;
  sms?: boolean;
}

/** The links open people's details, so the file is its owner's alone. */
const PRIVATE_FILE = 0o600;

// prettier-ignore
const PRINTED = [
  'name', 'email', 'phone', 'bloodGroup', 'birthDay', 'sex', 'pincode', 'city', 'lastDonation',
] as const;

function summary(report: ImportReport): string {
  const lastMail =
    report.lastMailAt &&
    new Date(report.lastMailAt).toLocaleString('en-IN', { timeZone: INDIA_TIME_ZONE });
  return [
    `Invited by mail: ${report.byMail}`,
    `Phone only, whose links you pass on: ${report.byLink}`,
    `Already members: ${report.members}`,
    `Invited before: ${report.invitedBefore}`,
    `Repeated rows, merged: ${report.repeats}`,
    `Rows left out: ${report.badRows}`,
    ...(report.importId && lastMail ? [`The last mail goes on ${lastMail}, India time.`] : []),
  ].join('\n');
}

export async function importDonors(file: string, options: DonorOptions): Promise<void> {
  const input = {
    table: await readTableFile(file),
    source: options.from,
    language: options.language,
    ...tableFields(options),
    sms: options.sms,
  };
  await withRunningSystem(async (serviceClient) => {
    const plan = await serviceClient.call('importDonorsAsOperator', { ...input, dryRun: true });
    printTableReport(plan, options);
    const unread = plan.people.filter((person) => person.lastDonationUnread).length;
    if (unread > 0) console.error(`WARNING: the last donation of ${unread} could not be read.`);
    if (!plan.columns.some(({ meaning }) => meaning?.endsWith('Donation'))) {
      console.error('WARNING: no column is read as the last donation. Name one with --column.');
    }
    if (options.dryRun) {
      for (const person of plan.people) console.log(PRINTED.map((it) => person[it]).join('\t'));
      console.log(`\nNothing was changed. The import would give:\n${summary(plan)}`);
      return;
    }
    if (plan.badRows > 0 && !options.skipBadRows) {
      throw new StartupError(
        'Nothing was changed. Mend the rows left out, or pass --skip-bad-rows to invite the others.',
      );
    }

    const report = await serviceClient.call('importDonorsAsOperator', {
      ...input,
      withLinks: !!options.links,
    });
    console.log(summary(report));
    if (options.links && report.links) await saveLinks(options.links, report.links);
    else if (report.byLink > 0) console.log('For their links, run this again with --links FILE.');
  });
}

async function saveLinks(file: string, links: string): Promise<void> {
  await writeFile(typedPath(file), links, { flag: 'wx', mode: PRIVATE_FILE }).catch(
    (error: unknown) => {
      const advice = 'Run this again with another name: nobody is invited twice.';
      throw new StartupError(`${file} cannot be written: ${(error as Error).message}\n${advice}`);
    },
  );
  console.log(`The links are in ${file}.`);
}
