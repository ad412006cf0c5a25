import { Command } from 'commander';
import type { BackupOptions } from './commands/backup.js';
import type { DonorOptions } from './commands/import-donors.js';
import type { ListOptions } from './commands/import-list.js';
import type { StartOptions } from './commands/start.js';

// Each command loads its own code, so that a small one does not wait for the whole system's.
export const program = new Command('veersetu')
  .description('Run and administer VeerSetu. Settings are environment variables: docs/running.md')
  .showHelpAfterError();

program
  .command('start')
  .description('start the system, and the stores that no setting points to')
  .option('--split', 'run each app in a process of its own, with Kafka between them')
  .option('--demo', 'add generated members, in a data folder of their own')
  .action(async (options: StartOptions) => {
    const { start } = await import('./commands/start.js');
    await start(options);
  });

const admin = program.command('admin').description('manage administrators');

admin
  .command('add')
  .description('make an administrator, who is mailed a link to set a password')
  .argument('<name>', 'the username: 3 to 30 letters and digits')
  .argument('<email>', 'the e-mail address')
  .action(async (name: string, email: string) => {
    const { addAdministrator } = await import('./commands/add-administrator.js');
    await addAdministrator(name, email);
  });

admin
  .command('reset-second-factor')
  .description('let in an administrator who has lost their authenticator app')
  .argument('<name>', 'the username')
  .action(async (name: string) => {
    const { resetSecondFactor } = await import('./commands/reset-second-factor.js');
    await resetSecondFactor(name);
  });

program
  .command('keys')
  .description('manage the keys that encrypt stored data')
  .command('rotate')
  .description('re-encrypt every sealed field and file under the first of ENCRYPTION_KEYS')
  .action(async () => {
    const { rotate } = await import('./commands/rotate-keys.js');
    await rotate();
  });

program
  .command('doctor')
  .description('check the stores, the services and Chromium, and send a test mail')
  .argument('[email]', 'where the test mail goes (default: TEAM_INBOX)')
  .action(async (email?: string) => {
    const { examine } = await import('./commands/doctor.js');
    await examine(email);
  });

program
  .command('backup')
  .description('write all data, uploads included, to one file. The system may be running')
  .argument('<file>', 'a file that does not exist yet')
  .option('--without-key', 'leave the generated encryption key out of the file')
  .action(async (file: string, options: BackupOptions) => {
    const { backup } = await import('./commands/backup.js');
    await backup(file, options);
  });

program
  .command('restore')
  .description('load a backup into an empty data folder or database, before the system starts')
  .argument('<file>', 'a file that `backup` wrote')
  .action(async (file: string) => {
    const { restore } = await import('./commands/restore.js');
    await restore(file);
  });

const importing = program.command('import').description('load a file into the running system');

const importCommand = (name: string): Command =>
  importing
    .command(name)
    .option(
      '--column <header=meaning>',
      'say what a column holds, or "ignore". May be repeated',
      (flag: string, earlier: string[] | undefined) => [...(earlier ?? []), flag],
    )
    .option('--date-order <dayFirst|monthFirst>', 'for dates that could be read both ways')
    .option('--encoding <name>', 'of a CSV file that is not UTF-8, such as windows-1252');

importCommand('donors')
  .description("invite an organization's past donors, who get no alert until they agree")
  .argument('<file>', 'a CSV or .xlsx file with a header row')
  .option('--from <organization>', 'whose donors they are: the invitation names it')
  .option('--language <code>', 'the language of the invitation, such as hi (default: en)')
  .option('--links <file>', 'write the links of those who have only a phone to this new CSV file')
  .option('--sms', 'also send an SMS to each person who has only a phone')
  .option('--dry-run', 'print each new person as they were read, and change nothing')
  .option('--skip-bad-rows', 'invite the others when some rows cannot be used')
  .action(async (file: string, options: DonorOptions) => {
    const { importDonors } = await import('./commands/import-donors.js');
    await importDonors(file, options);
  });

importCommand('centres')
  .description('replace the list of blood centres')
  .argument('<file>', 'a CSV or .xlsx file with a header row, or the URL of one')
  .option('--date <day>', 'the day on which the list was current (default: today)')
  .option('--dry-run', 'show how the file is read, and change nothing')
  .option('--skip-bad-rows', 'load the other rows when some cannot be read')
  .action(async (file: string, options: ListOptions) => {
    const { importList } = await import('./commands/import-list.js');
    await importList('centres', file, options);
  });

program
  .command('templates')
  .description('print the DLT and WhatsApp templates to register, as they are sent')
  .option('--json', "print JSON, with each WhatsApp template as Meta's API takes it")
  .action(async (options: { json?: boolean }) => {
    const { printTemplates } = await import('./commands/templates.js');
    await printTemplates(options);
  });

importCommand('hospitals')
  .description('replace the list of hospitals that forms suggest')
  .argument('<file>', 'a CSV or .xlsx file with a header row, or the URL of one')
  .option('--dry-run', 'show how the file is read, and change nothing')
  .option('--skip-bad-rows', 'load the other rows when some cannot be read')
  .action(async (file: string, options: ListOptions) => {
    const { importList } = await import('./commands/import-list.js');
    await importList('hospitals', file, options);
  });
