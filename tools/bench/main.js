// `npm run bench [-- NAME...]`. Each `NAME.bench.js` beside this file exports `run`, which measures
// one thing and says whether the figure meets its goal. `surge` and `scale` also take `--only PART` and `--scale 0.1`.
import { readdirSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';

/**
 * @typedef {object} Result
 * @property {Record<string, string>} figures
 * @property {string} goal
 * @property {boolean} met
 */

const SUFFIX = '.bench.js';

const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const { positionals: asked, values } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', multiple: true }, scale: { type: 'string', default: '1' } },
});
const options = { only: values.only, scale: Number(values.scale) };
if (!(options.scale > 0)) {
  console.error(`--scale is "${values.scale}". Give a number above 0, such as 0.1.`);
  process.exit(1);
}
const unknown = asked.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". The benchmarks: ${all.join(', ')}.`);
  process.exit(1);
}

const memory = `${Math.round(totalmem() / 1024 ** 3)} GiB`;
console.log(`${cpus().length} x ${cpus()[0]?.model}, ${memory}, Node ${process.versions.node}`);

for (const name of asked.length > 0 ? asked : all) {
  console.log(`\n${name}`);
  /** @type {{ run(given: typeof options): Promise<Result | Result[]> | AsyncIterable<Result> }} */
  const benchmark = await import(`./${name}${SUFFIX}`);
  const results = await benchmark.run(options);
  for await (const result of Symbol.asyncIterator in results ? results : [results].flat())
    print(result);
}

/** @param {Result} result */
function print({ figures, goal, met }) {
  const width = Math.max(...Object.keys(figures).map((label) => label.length));
  for (const [label, figure] of Object.entries(figures)) {
    console.log(`  ${label.padEnd(width)}  ${figure}`);
  }
  console.log(`  ${met ? 'Met' : 'MISSED'}: ${goal}`);
  if (!met) process.exitCode = 1;
}
