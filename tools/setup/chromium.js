import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ask, LOCAL, say, SetupError, step } from './shell.js';

const FOLDER = join(LOCAL, 'chromium');
const GAVE_UP = join(LOCAL, 'chromium-unavailable');
// By its path: in an installed package, this script cannot import a workspace by its name.
const FINDER = new URL('../../libs/platform/dist/programs/find-chromium.js', import.meta.url);
const SHELL = 'chrome-headless-shell';
const ADVICE = 'Install Chrome or Chromium, or set CHROME_PATH to one.';

// Ubuntu's package of this name only points to a snap.
const isDebianRoot = () =>
  process.getuid?.() === 0 && ask('grep', '-qx', 'ID=debian', '/etc/os-release') !== undefined;

function fromDebian() {
  step('Reading the list of Debian packages', ['apt-get', 'update']);
  step(
    "Installing Debian's chromium",
    ['apt-get', 'install', '--yes', '--no-install-recommends', 'chromium'],
    { DEBIAN_FRONTEND: 'noninteractive' },
  );
}

function fromPuppeteer() {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  step('Downloading Chromium into .local/chromium', [
    'npm',
    ...['exec', '--no', '--', 'browsers'],
    ...['install', `${SHELL}@stable`, '--path', FOLDER],
  ]);
  const files = readdirSync(FOLDER, { recursive: true, withFileTypes: true });
  const program = files.find((file) => file.isFile() && file.name === SHELL);
  if (!program) throw new SetupError(`The download holds no ${SHELL}.`);
  // The download's path has its version in it. This script gives it one that can be looked for.
  const script = `#!/bin/sh\nexec "${join(program.parentPath, SHELL)}" "$@"\n`;
  writeFileSync(join(FOLDER, 'chrome'), script, { mode: 0o755 });
}

/** @param {'needed' | 'wanted'} need */
function install(need) {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH) throw new SetupError(`CHROME_PATH is ${CHROME_PATH}, which is not a program.`);
  // Only the first start may need the network.
  if (need === 'wanted' && existsSync(GAVE_UP)) return;
  writeFileSync(GAVE_UP, '');
  if (isDebianRoot()) fromDebian();
  else fromPuppeteer();
  rmSync(GAVE_UP);
}

/**
 * Call this after the build, since it looks for Chromium the way the product does.
 * @param {'needed' | 'wanted'} need
 */
export async function installChromium(need) {
  const { findChromium } = await import(FINDER.href);
  if (findChromium(process.env)) return;
  try {
    install(need);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    if (need === 'needed') throw new SetupError(`${error.message}\n${ADVICE}`);
    say(error.message);
  }
}
