// The script behind `npm start`, `npm test`, the other scripts and `veersetu`. It must work as the
// first command in a fresh clone, so it and `setup/` import no package and run on Node 20.
import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { join } from 'node:path';
import { buildIfStale, hasBeenBuilt } from './setup/build.js';
import { installChromium } from './setup/chromium.js';
import { installClusterTools } from './setup/cluster-tools.js';
import { installKafka } from './setup/kafka.js';
import { withSetupLock } from './setup/lock.js';
import { installPackages } from './setup/packages.js';
import { installPrograms } from './setup/programs.js';
import { IS_CLONE, LOCAL, ROOT, say, SetupError } from './setup/shell.js';
import { installWalkThroughPrograms } from './setup/walk-through.js';

const CLI = join(ROOT, 'apps/cli/dist/main.js');
// An idle kafkajs client sets a negative timeout, which is harmless.
const NODE_OPTIONS = ['--enable-source-maps', '--disable-warning=TimeoutNegativeWarning'];
const LINK_WORKSPACES = ['--import', new URL('link-workspaces.js', import.meta.url).href];
const PARENT_CHECK_MS = 200;

/** @typedef {'MONGO_URL' | 'REDIS_URL' | 'SMTP_URL'} StoreSetting */
/** @type {StoreSetting[]} */
const STORES = ['MONGO_URL', 'REDIS_URL', 'SMTP_URL'];

/**
 * @typedef {object} Plan
 * @property {string[]} run What Node is given, once everything is there.
 * @property {StoreSetting[]} stores The stores that will be started on this machine.
 * @property {'needed' | 'wanted'} [kafka] Without what is only wanted, the command still runs.
 * @property {'needed' | 'wanted'} [chromium]
 * @property {boolean} [testTools]
 * @property {boolean} [clusterTools]
 * @property {boolean} [keepBuild] The command talks to a running system, whose files must stay.
 */

/**
 * @param {string[]} words
 * @returns {Plan}
 */
function plan([command, ...args]) {
  switch (command) {
    case 'veersetu':
    case 'cli': {
      if (args[0] === 'start') return plan(args);
      const startsMongo = ['backup', 'restore'].includes(args[0] ?? '') && !process.env.MONGO_URL;
      return { run: [CLI, ...args], stores: startsMongo ? ['MONGO_URL'] : [], keepBuild: true };
    }
    case 'start':
      return {
        run: [CLI, 'start', ...args],
        stores: STORES.filter((setting) => !process.env[setting]),
        kafka: args.includes('--split') && !process.env.KAFKA_BROKERS ? 'needed' : undefined,
        chromium: 'wanted',
      };
    case 'dev':
      return {
        run: [
          'node_modules/.bin/nx',
          'run-many',
          '--targets=dev',
          '--output-style=stream',
          ...args,
        ],
        stores: STORES.filter((setting) => !process.env[setting]),
        chromium: 'wanted',
      };
    case 'test':
    case 'test:release':
      return {
        run: ['tools/checks/main.js', command, ...args],
        stores: STORES,
        kafka: process.env.REQUIRE_KAFKA ? 'needed' : 'wanted',
        chromium: 'needed',
        testTools: true,
        clusterTools: command === 'test:release' || args.includes('operator'),
      };
    case 'simulate':
      return {
        run: ['--import', './tools/run-from-source.js', 'tools/simulator/main.ts', ...args],
        stores: [],
        keepBuild: true,
      };
    case 'pincodes':
      return {
        run: ['--import', './tools/run-from-source.js', 'tools/pincodes/main.ts', ...args],
        stores: [],
        keepBuild: true,
      };
    case 'bench':
      return { run: ['tools/bench/main.js', ...args], stores: STORES, chromium: 'needed' };
    case 'chaos':
    case 'containers':
      return {
        run: ['--import', './tools/run-from-source.js', `e2e/${command}/main.ts`, ...args],
        stores: STORES,
        kafka: 'needed',
        chromium: command === 'chaos' ? 'needed' : undefined,
      };
    default:
      throw new SetupError(
        'Usage: node tools/entry.js start|dev|test|test:release|cli|bench|simulate|pincodes|chaos|containers [arguments]',
      );
  }
}

/** @param {Plan} plan */
async function prepare({ stores, kafka, chromium, testTools, clusterTools, keepBuild }) {
  const node = installPrograms(stores);
  if (keepBuild && (!IS_CLONE || hasBeenBuilt())) return node;
  if (IS_CLONE) installPackages();
  if (kafka) installKafka(kafka);
  if (testTools) installWalkThroughPrograms();
  if (clusterTools) installClusterTools();
  if (IS_CLONE) buildIfStale(node);
  if (chromium) await installChromium(chromium);
  return node;
}

/**
 * @param {string} node
 * @param {string[]} args
 * @param {number} npm The process that started this one.
 */
function handOver(node, args, npm) {
  // The channel closes however this process ends, which tells `veersetu start` to stop.
  const child = spawn(node, [...NODE_OPTIONS, ...(IS_CLONE ? [] : LINK_WORKSPACES), ...args], {
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
    env: { NODE_COMPILE_CACHE: join(LOCAL, 'compile-cache'), ...process.env },
  });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => child.kill(signal));
  }
  // An npm that is killed outright passes nothing on, and would leave the system holding its port.
  const watch = setInterval(() => {
    if (process.env.npm_lifecycle_event && process.ppid !== npm) child.kill();
  }, PARENT_CHECK_MS);
  child.on('exit', (code, signal) => {
    clearInterval(watch);
    process.exitCode = signal ? 128 + constants.signals[signal] : (code ?? 1);
  });
}

/** npm prepares the package before it packs it, and also after each install in a clone. */
function isBeingPacked() {
  const { npm_command: command = '', INIT_CWD: from = ROOT } = process.env;
  return ['pack', 'publish'].includes(command) || !join(from, '/').startsWith(ROOT);
}

try {
  const [npm, calledFrom, words] = [process.ppid, process.cwd(), process.argv.slice(2)];
  process.chdir(ROOT);
  if (words[0] === 'prepare') {
    if (IS_CLONE && isBeingPacked()) await withSetupLock(() => prepare({ run: [], stores: [] }));
  } else {
    const chosen = plan(words);
    const node = await withSetupLock(() => prepare(chosen));
    if (words[0] === 'veersetu') {
      // The data folder belongs where the operator is, and not in the package, which npm replaces.
      process.chdir(calledFrom);
      process.env.INIT_CWD = calledFrom;
    }
    handOver(node, chosen.run, npm);
  }
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  say(error.message);
  process.exitCode = 1;
}
