// `npm run containers -- [--engine podman] [--base IMAGE] [--no-build]`
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { AppName } from '@veersetu/contracts/call';
import { removeFolder } from '@veersetu/testing/stores';
import { nextTown } from '@veersetu/testing/towns';
import { findLost } from '../chaos/audit.js';
import { APPS, Cluster } from '../chaos/cluster.js';
import { Ledger } from '../chaos/ledger.js';
import { People } from '../chaos/people.js';
import { recovered } from '../chaos/recovery.js';
import { Story } from '../chaos/story.js';
import { Engine, memoryLimitOf } from './engine.js';

const STORIES = 3;
/** Just short of the time after which a replica is killed. */
const STOP_WITHIN = 29_000;
/** Where the kernel counts a container's most memory, with cgroups of version 2 and of version 1. */
const PEAK =
  'cat /sys/fs/cgroup/memory.peak 2>/dev/null || cat /sys/fs/cgroup/memory/memory.max_usage_in_bytes';
/** What must hold inside each container, as a script that prints nothing if it does. */
const RULES = {
  'runs as root': 'id -u | grep -x 0',
  'has capabilities': "grep '^CapBnd:.*[1-9a-f]' /proc/1/status",
  'has a root that can be written': "grep '^[^ ]* / [^ ]* rw' /proc/mounts",
  'has children that nobody reaped': "sleep 2; grep -ls '^State:.Z' /proc/[0-9]*/status",
};

const { values } = parseArgs({
  allowNegative: true,
  options: {
    engine: { type: 'string', default: 'docker' },
    base: { type: 'string' },
    build: { type: 'boolean', default: true },
  },
});
const engine = new Engine(values.engine);
if (values.build) engine.build(values.base);

const folder = await mkdtemp(join(tmpdir(), 'veersetu-containers-'));
console.log(`Starting a container of every app. The logs are in ${folder} until the run passes.`);
const [cluster, ledger] = [new Cluster(engine.launcher, folder, 1), new Ledger()];
const faults = ledger.broken;

function inspect(app: AppName) {
  for (const [fault, script] of Object.entries(RULES)) {
    if (engine.exec(app, `${script} || true`)) faults.push(`${app} ${fault}`);
  }
  const peak = Math.round(Number(engine.exec(app, PEAK)) / 1024 ** 2);
  return { app, 'most memory, MiB': peak, limit: memoryLimitOf(app) };
}

try {
  await cluster.start();
  await recovered(cluster);
  const page = await fetch(cluster.url);
  if (!(await page.text()).includes('<script')) faults.push('The web app is not served');
  const stories = Array.from(
    { length: STORIES },
    () => new Story(new People(cluster, ledger, nextTown())),
  );
  await Promise.all(stories.map((story) => story.play()));
  faults.push(...(await findLost(ledger)).map((what) => `A ${what} was lost`));
  console.table(APPS.map(inspect));

  const told = Date.now();
  await Promise.all(cluster.replicas.map((replica) => replica.end('SIGTERM')));
  if (Date.now() - told > STOP_WITHIN) faults.push('A container did not stop on SIGTERM');
} finally {
  engine.removeAll(APPS);
  await cluster[Symbol.asyncDispose]();
}

console.log(faults.join('\n') || `${STORIES} requests each led to a printed certificate.`);
if (faults.length === 0) await removeFolder(folder);
process.exit(faults.length === 0 ? 0 : 1);
