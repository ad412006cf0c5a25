import { delimiter, dirname, join } from 'node:path';
import { findInstaller, installedIn, installFromConda, noInstaller } from './conda.js';
import { hasDockerEngine, LOCAL, onPath, SetupError } from './shell.js';

const OLDEST_NODE = '24.9';
const NODE_PACKAGE = 'nodejs=24';

// MongoDB opens files only of its own or the previous version, so its version is pinned.
const STORES = {
  MONGO_URL: { program: 'mongod', spec: 'mongodb=8.3' },
  REDIS_URL: { program: 'redis-server', spec: 'redis-server=8' },
  SMTP_URL: { program: 'mailpit', spec: 'mailpit' },
};

/**
 * Installs Node and the stores where the machine lacks them, and puts that Node first on PATH.
 * @param {(keyof typeof STORES)[]} settings The stores that are needed.
 * @returns {string} The Node to run the project with.
 */
export function installPrograms(settings) {
  if (process.platform === 'win32') throw new SetupError('On Windows, run VeerSetu inside WSL 2.');
  const nodeIsOld = process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0;
  const node = nodeIsOld && !installedIn('node').includes(NODE_PACKAGE) ? [NODE_PACKAGE] : [];
  const stores = settings
    .map((setting) => STORES[setting])
    .filter(({ program, spec }) => !onPath(program) && !installedIn('stores').includes(spec))
    .map(({ spec }) => spec);

  if (findInstaller()) {
    installFromConda('node', node);
    installFromConda('stores', stores);
  } else {
    // With an engine, the stores run from their official images.
    const missing = [...node, ...(stores.length > 0 && hasDockerEngine() ? [] : stores)];
    if (missing.length > 0) throw noInstaller(missing);
  }

  const chosen = nodeIsOld ? join(LOCAL, 'node/bin/node') : process.execPath;
  process.env.PATH = [dirname(chosen), process.env.PATH].join(delimiter);
  return chosen;
}
