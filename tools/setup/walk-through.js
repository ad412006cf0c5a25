import { delimiter, join } from 'node:path';
import { findInstaller, installedIn, installFromConda, noInstaller } from './conda.js';
import { LOCAL, onPath } from './shell.js';

const PROGRAMS = ['curl', 'jq'];

/** A test runs the API's walk-through as it is printed, which needs these programs. */
export function installWalkThroughPrograms() {
  const missing = PROGRAMS.filter((name) => !onPath(name) && !installedIn('shell').includes(name));
  if (missing.length > 0 && !findInstaller()) throw noInstaller(missing);
  installFromConda('shell', missing);
  process.env.PATH = [process.env.PATH, join(LOCAL, 'shell/bin')].join(delimiter);
}
