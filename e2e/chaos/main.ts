// `npm run chaos [-- --short]`
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { removeFolder } from '@veersetu/testing/stores';
import { Cluster } from './cluster.js';
import { FULL, runChaos, SHORT } from './run.js';

const { short } = parseArgs({ options: { short: { type: 'boolean' } } }).values;
const folder = await mkdtemp(join(tmpdir(), 'veersetu-chaos-'));
console.log(`Starting two replicas of every app. The logs are in ${folder} until the run passes.`);

const cluster = new Cluster(process.cwd(), folder);
const report = await cluster
  .start()
  .then(() => runChaos(cluster, short ? SHORT : FULL, console.log))
  .finally(() => cluster[Symbol.asyncDispose]());

console.log(report);
const passed = report.broken.length + report.late.length === 0;
if (passed) await removeFolder(folder);
process.exit(passed ? 0 : 1);
