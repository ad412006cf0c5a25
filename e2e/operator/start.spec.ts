import { once } from 'node:events';
import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import {
  afterAll,
  afterEach,
  beforeAll,
  beforeEach,
  describe,
  expect,
  it,
  jest,
} from '@jest/globals';
import { Client } from '@veersetu/testing/client';
import { Member, Members, somePerson } from '@veersetu/testing/members';
import { until } from '@veersetu/testing/until';
import { type Command, Operator, STARTS_WITHIN, stillRunning } from './operator.js';

jest.setTimeout(STARTS_WITHIN);

// Starting is slow, so these follow one installation through its life, in order.
describe('npm start', () => {
  let operator: Operator;
  let system: Command;
  let member: Member;

  const isReady = async () => (await fetch(`${operator.url}/health/ready`)).ok;
  const storedPhone = async () => {
    const profile = await (await member.signIn()).call('getPersonalDetails');
    return 'details' in profile ? profile.details.UserPhone : undefined;
  };

  beforeAll(async () => {
    operator = await Operator.create();
    system = await operator.start([], { CHROME_PATH: join(operator.dataDir, 'no-chromium') });
    member = await new Members(operator.url, system.mail).donor();
  });
  afterAll(() => operator.leave());

  it('serves the web app at the address that it prints, even without Chromium', async () => {
    expect(system.output).toContain(`Open   ${operator.url}`);
    expect(system.output).toContain('No Chromium was found, so certificates wait');
    expect(system.output).toContain('import centres FILE_OR_URL');
    expect(await isReady()).toBe(true);
    expect((await fetch(operator.url)).headers.get('content-type')).toContain('text/html');
  });

  it('keeps its secrets from other users', async () => {
    expect((await stat(join(operator.dataDir, 'secrets.json'))).mode & 0o077).toBe(0);
  });

  it('makes an administrator, who is mailed a link to set the password', async () => {
    const admin = new Member(operator.url, somePerson());

    const { code } = await operator.cli('admin', 'add', admin.person.userName, admin.email);

    expect(code).toBe(0);
    await admin.followWelcome(system.mail);
    expect(await admin.call('getMyAccount')).toMatchObject({ role: 'ADMIN' });
  });

  it("says what is wrong with an administrator's address", async () => {
    expect(await operator.cli('admin', 'add', 'asha', 'asha.example.org')).toEqual({
      code: 1,
      output: expect.stringContaining('email: Enter an e-mail address'),
    });
  });

  it('imports centres, and changes nothing while a row is bad', async () => {
    const file = join(operator.dataDir, 'centres.csv');
    await writeFile(file, 'Name;PIN\r\nNew Centre;560 002\r\nBad Centre;56\r\n');
    const list = () => new Client(operator.url).call('listCentres', { pinCode: '560002' });

    expect(await operator.cli('import', 'centres', file)).toEqual({
      code: 1,
      output: expect.stringContaining('line 3: pincode "56": '),
    });
    expect(await new Client(operator.url).call('getCentreList')).toEqual({ source: 'none' });

    await operator.cli('import', 'centres', file, '--skip-bad-rows', '--date', '1/2/2026');
    expect(await list()).toMatchObject({ dataDate: '2026-02-01', items: [{ name: 'New Centre' }] });
  });

  it('imports hospitals by a mapping, after a dry run that shows it', async () => {
    const file = join(operator.dataDir, 'hospitals.csv');
    await writeFile(file, 'Title,Code\nSasoon Sample,411001');
    const words = [
      'import',
      'hospitals',
      file,
      '--column',
      'Title=name',
      '--column',
      'code=pincode',
    ];

    expect((await operator.cli(...words, '--dry-run')).output).toContain(
      '"Code" is read as pincode',
    );
    expect((await operator.cli(...words)).output).toContain('The list now has 1 hospitals.');
    const { items } = await new Client(operator.url).call('suggestHospitals', { q: 'Sassoon' });
    expect(items).toMatchObject([{ name: 'Sasoon Sample', city: 'Pune' }]);
  });

  it('imports donors, and invites nobody while a row is bad', async () => {
    const [file, links] = [
      join(operator.dataDir, 'donors.csv'),
      join(operator.dataDir, 'links.csv'),
    ];
    await writeFile(
      file,
      'Name;Email;Phone\r\nAsha;asha@example.org;\r\nBala;;9876543210\r\nChand;;98\r\n',
    );
    expect(await operator.cli('import', 'donors', file)).toEqual({
      code: 1,
      output: expect.stringContaining('line 4: phone "98"'),
    });

    expect(
      await operator.cli('import', 'donors', file, '--skip-bad-rows', '--links', links),
    ).toEqual({
      code: 0,
      output: expect.stringContaining('Invited by mail: 1'),
    });
    expect(await readFile(links, 'utf8')).toContain(`Bala,98765 43210,${operator.url}/join/`);
  });

  it('refuses a second system on the same data folder', async () => {
    expect(await operator.run(['start'])).toEqual({
      code: 1,
      output: expect.stringContaining(`already running on ${operator.dataDir} at ${operator.url}`),
    });
    expect(await isReady()).toBe(true);
  });

  it('starts a store again that has died', async () => {
    const mongo = operator.storeProcess('mongo');

    process.kill(mongo.pid, 'SIGKILL');

    await until('a new MongoDB', () => operator.storeProcess('mongo').pid !== mongo.pid);
    await until('the system to be ready', isReady);
    expect(await storedPhone()).toBe(member.person.phone);
  });

  it('leaves no process after Ctrl-C, and has all its data at the next start', async () => {
    const processes = system.processes();
    expect(processes).toContainEqual(operator.storeProcess('mongo'));

    await system.pressCtrlC();

    expect(stillRunning(processes)).toEqual([]);
    expect((await operator.cli('admin', 'add', 'asha', 'a@example.org')).output).toContain(
      'VeerSetu is not running',
    );
    system = await operator.start();
    expect(await storedPhone()).toBe(member.person.phone);
    expect(await member.call('listCentres', { pinCode: '560002' })).toMatchObject({ total: 1 });
  });

  it.each<[string, (command: Command) => number[]]>([
    ['npm alone', ({ pid }) => [pid]],
    ['its process group', ({ pid }) => [-pid]],
    ['every process, the stores too', (command) => command.processes().map(({ pid }) => pid)],
  ])('starts at once with all its data after SIGKILL of %s', async (_, victims) => {
    const processes = system.processes();

    for (const pid of victims(system).reverse()) {
      try {
        process.kill(pid, 'SIGKILL');
      } catch {
        // It ended with an earlier one.
      }
    }
    system = await operator.start();

    expect(await storedPhone()).toBe(member.person.phone);
    expect(stillRunning(processes)).toEqual([]);
  });
});

describe('npm start refuses, in one line,', () => {
  let operator: Operator;
  beforeEach(async () => {
    operator = await Operator.create();
  });
  afterEach(() => operator.leave());

  async function refusal(settings: Record<string, string> = {}, ...flags: string[]) {
    const { code, output } = await operator.run(['start', '--', ...flags], settings);
    expect(code).toBe(1);
    expect(output.trim().split('\n')).toHaveLength(1);
    return output;
  }

  it('a port that is taken', async () => {
    await using squatter = createServer().listen(operator.port, '127.0.0.1');
    await once(squatter, 'listening');

    expect(await refusal()).toContain(`Port ${operator.port} is taken`);
  });

  it('a public address with no mail server', async () => {
    expect(await refusal({ PUBLIC_URL: 'https://blood.example' })).toContain('SMTP_URL is not set');
  });

  it('a port that is no number', async () => {
    expect(await refusal({ PORT: 'http' })).toContain('PORT is "http"');
  });

  it('data whose key is lost', async () => {
    await mkdir(join(operator.dataDir, 'mongo'));

    expect(await refusal()).toContain('not the key that encrypts it');
  });

  it('a demo that would use a real mail server', async () => {
    expect(await refusal({ SMTP_URL: 'smtp://mail.invalid' }, '--demo')).toContain(
      'Unset SMTP_URL',
    );
  });
});
