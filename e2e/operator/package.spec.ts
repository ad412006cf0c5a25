import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, jest } from '@jest/globals';
import { findChromium } from '@veersetu/platform/programs/find-chromium';
import { freePort } from '@veersetu/supervisor/ports';
import { expectCode } from '@veersetu/testing/client';
import { jpegFile } from '@veersetu/testing/files';
import { type Member, Members } from '@veersetu/testing/members';
import { removeFolder, scratchFolder } from '@veersetu/testing/stores';
import { Command, ROOT, STARTS_WITHIN } from './operator.js';

jest.setTimeout(3 * STARTS_WITHIN);

let folder: string;
let port: number;
let system: Command;
let donor: Member;
let requester: Member;
let rid: string;
let vid: string;

const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', [...args, '--silent'], { cwd, encoding: 'utf8' }).trim();

function veersetu(args: string[], settings: Record<string, string> = {}) {
  // The stores that this clone has installed, so that the package need not install its own.
  const PATH = [process.env.PATH, join(ROOT, '.local/stores/bin')].join(delimiter);
  const own = { PATH, CHROME_PATH: findChromium(process.env)!, PORT: String(port) };
  const program = join(folder, 'node_modules/.bin/veersetu');
  return new Command(args, { ...own, ...settings }, { program, cwd: folder });
}
async function finish(args: string[], settings?: Record<string, string>) {
  const command = veersetu(args, settings);
  return { code: await command.exitCode, output: command.output };
}
const start = (settings?: Record<string, string>) =>
  veersetu(['start'], settings).printed('Press Ctrl-C to stop.');
const success = (text: string) => ({ code: 0, output: expect.stringContaining(text) });
const refusal = (text: string) => ({ code: 1, output: expect.stringContaining(text) });

beforeAll(async () => {
  [folder, port] = [await scratchFolder(), await freePort()];
  // From git, npm installs every build tool and builds the last commit, which takes minutes.
  const source =
    process.env.TEST_INSTALL_FROM === 'git'
      ? `git+${pathToFileURL(ROOT).href}`
      : `./${npm(ROOT, 'pack', '--pack-destination', folder)}`;
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', '--prefer-offline', '--no-audit', source);
  system = await start();
});
afterAll(async () => {
  await system?.pressCtrlC();
  await removeFolder(folder);
});

describe('the installed package', () => {
  it('takes a request to its certificate, with its data where the operator is', async () => {
    const url = `http://127.0.0.1:${port}`;
    const members = new Members(url, system.mail);
    [donor, requester] = await Promise.all([members.donor(), members.newcomer()]);
    expectCode(await donor.call('updateProfile', {}, await jpegFile()), 'SAVED');
    rid = await requester.requestBlood();
    await system.mail.waitFor(donor.email, `/ATD/${rid}`);
    expectCode(await donor.call('accept', { rid }), 'OPEN');
    const { pledges } = await requester.call('getRequest', { rid });
    ({ vid } = await requester.call('confirmDonation', { rid, id: pledges[0]?.id }));
    await system.mail.waitFor(donor.email, `/DCC/${vid}`);

    expect(await (await fetch(url)).text()).toContain('<script');
    expect(existsSync(join(folder, '.data/secrets.json'))).toBe(true);
  });

  it('has a doctor who sends a test mail, and names what is wrong', async () => {
    expect(await finish(['doctor', 'me@example.org'])).toEqual(success('all are ready'));
    await system.mail.waitFor('me@example.org', 'Mail works');

    const REDIS_URL = `redis://127.0.0.1:${await freePort()}`;
    const { code, output } = await finish(['doctor'], {
      DATA_DIR: 'x',
      REDIS_URL,
      CHROME_PATH: 'x',
    });
    expect(code).toBe(1);
    expect(output).toMatch(/Redis +FAILED.*REDIS_URL[^]*Chromium +FAILED/);
  });
});

describe('a backup', () => {
  async function everythingServed() {
    const { details } = (await donor.call('getProfile')) as any;
    const photo = await fetch(new URL(details.UserProfile, donor.url));
    expect(photo.headers.get('content-type')).toBe('image/jpeg');
    return {
      details,
      photo: Buffer.from(await photo.arrayBuffer()),
      request: await requester.call('getRequest', { rid }),
      certificate: (await donor.send('downloadCertificate', { vid })).bytes,
    };
  }

  it('of a running system serves the same from an empty folder', async () => {
    const before = await everythingServed();
    expect(await finish(['backup', 'all.backup'])).toEqual(success('holds the encryption key'));
    expect(statSync(join(folder, 'all.backup')).mode & 0o077).toBe(0);
    await system.pressCtrlC();

    expect(await finish(['restore', 'all.backup'], { DATA_DIR: 'new' })).toEqual(
      success('Restored'),
    );
    system = await start({ DATA_DIR: 'new' });
    await donor.signIn();
    expect(await everythingServed()).toEqual(before);
    await system.pressCtrlC();
  });

  it('is never restored over data', async () => {
    expect(await finish(['restore', 'all.backup'])).toEqual(refusal('never overwrites'));
  });

  it('without its key, or cut short, is refused before anything is written', async () => {
    const made = await finish(['backup', 'bare.backup', '--without-key']);
    expect(made).toEqual(success('does not hold the encryption key'));
    const whole = readFileSync(join(folder, 'all.backup'));
    writeFileSync(join(folder, 'cut.backup'), whole.subarray(0, -1));

    const into = { DATA_DIR: 'unused' };
    expect(await finish(['restore', 'bare.backup'], into)).toEqual(refusal('its encryption key'));
    expect(await finish(['restore', 'cut.backup'], into)).toEqual(refusal('not a whole'));
    expect(readdirSync(folder)).not.toContain('unused');
  });
});
