// `node tools/image/assemble.js FOLDER`, after a build: puts there what the images hold. That is the
// package's files, with the locked versions of the packages that they need at run time.
import { cpSync, globSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT, step } from '../setup/shell.js';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Usage: node tools/image/assemble.js FOLDER');
const target = resolve(folder);

/** @type {{ files: string[], workspaces: string[] }} */
const { files, workspaces } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const manifests = ['.', ...workspaces].map((workspace) => `${workspace}/package.json`);
const folders = files.map((pattern) => pattern.replace('/**', ''));
const wanted = [...folders, ...manifests, 'package-lock.json', '.npmrc'];
for (const path of globSync(wanted, { cwd: ROOT })) {
  cpSync(join(ROOT, path), join(target, path), { recursive: true });
}

process.chdir(target);
step('Installing the run-time packages', [
  'npm',
  ...['ci', '--omit=dev', '--ignore-scripts', '--no-audit', '--prefer-offline'],
]);
