import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LOCAL, onPath, SetupError, step } from './shell.js';

const GET_MICROMAMBA =
  process.platform === 'darwin'
    ? 'brew install micromamba'
    : '"${SHELL}" <(curl -L micro.mamba.pm/install.sh)';

export const findInstaller = () => ['micromamba', 'mamba', 'conda'].map(onPath).find(Boolean);

/**
 * The packages in a folder of `.local`. The list is written last, so half an install has none.
 * @param {string} name
 */
export function installedIn(name) {
  const list = join(LOCAL, name, 'installed.txt');
  return existsSync(list) ? readFileSync(list, 'utf8').split('\n') : [];
}

/** @param {string[]} missing */
export function noInstaller(missing) {
  return new SetupError(
    `This machine lacks ${missing.join(', ')}. With micromamba, that is installed for you into .local/.\n` +
      `Install micromamba, open a new terminal and try again:\n\n  ${GET_MICROMAMBA}\n`,
  );
}

/**
 * Makes sure that `.local/<name>` holds these conda-forge packages.
 * @param {string} name
 * @param {string[]} packages
 */
export function installFromConda(name, packages) {
  const installed = installedIn(name);
  if (packages.every((spec) => installed.includes(spec))) return;
  const installer = findInstaller();
  if (!installer) throw noInstaller(packages);
  const prefix = join(LOCAL, name);
  const all = [...new Set([...installed, ...packages])];
  rmSync(prefix, { recursive: true, force: true });
  step(`Installing ${all.join(', ')} into .local/${name}`, [
    installer,
    ...['create', '--yes', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge'],
    ...all,
  ]);
  writeFileSync(join(prefix, 'installed.txt'), all.join('\n'));
}
