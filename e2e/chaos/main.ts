// `npm run chaos [-- --short] [--only PATTERN]`
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { removeFolder } from '@veersetu/testing/stores';
import { builtIn, Cluster } from './cluster.js';
import { FULL, runChaos, SHORT } from './run.js';

const { short, only } = parseArgs({
  options: { short: { type: 'boolean' }, only: { type: 'string' } },
}).values;
const chosen = FULL.faults.filter(({ name }) => new RegExp(only ?? '').test(name));
if (chosen.length === 0) throw new Error(`No fault's name matches ${only}.`);
const plan = short ? SHORT : only ? { ...FULL, faults: chosen, operations: 0 } : FULL;
const folder = await mkdtemp(join(tmpdir(), 'veersetu-chaos-'));
console.log(`Starting two replicas of every app. The logs are in ${folder} until the run passes.`);

const cluster = new Cluster(builtIn(process.cwd()), folder);
cluster.env.TIME_LIMIT_FACTOR = process.env.TIME_LIMIT_FACTOR ?? '1';
const report = await cluster
  .start()
  .then(() => runChaos(cluster, plan, console.log))
  .finally(() => cluster[Symbol.asyncDispose]());

console.log(report);
const passed = report.broken.length + report.late.length === 0;
if (passed) await removeFolder(folder);
process.exit(passed ? 0 : 1);
