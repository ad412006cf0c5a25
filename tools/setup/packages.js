import { existsSync, readFileSync } from 'node:fs';
import { step } from './shell.js';

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean, devOptional?: boolean }>}
 */
function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};
}

/** Compares with npm's own record, so that a developer's `npm install` counts too. */
export function installPackages() {
  const installed = packagesIn('node_modules/.package-lock.json');
  const complete = Object.entries(packagesIn('package-lock.json'))
    .filter(([path, { optional }]) => path.includes('node_modules/') && !optional)
    .every(([path, { version }]) => path in installed && installed[path]?.version === version);
  if (complete) return;
  step('Installing the npm packages', ['npm', 'ci', '--include=dev', '--no-audit']);
}
