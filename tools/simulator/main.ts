// `npm run simulate -- [--scenario NAME]... [--policy NAME]... [--seeds 101,102] [--leaving]
//   [--appeals] [--chart FILE.svg]`, or `--learning`, or `--history FILE.csv`
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { costOfAppeals } from './appeals.js';
import { chartOf } from './chart.js';
import { judgeOnTable, judgeSimulated } from './history.js';
import { learningCurve } from './learning.js';
import { calibrationOf, tableOf, targetsOf, type Study } from './report.js';
import { SCENARIOS } from './scenarios.js';
import { POLICIES, runTrial, type PolicyName, type Trial } from './trial.js';

/** With `--leaving`, the chance that a donor leaves for good after an alert that they ignore. */
const LEAVING = 0.01;

const { values } = parseArgs({
  options: {
    scenario: { type: 'string', multiple: true, default: SCENARIOS.map(({ name }) => name) },
    policy: { type: 'string', multiple: true, default: ['veersetu', 'released', 'limit'] },
    // The policy's constants were tuned on seeds below 100.
    seeds: { type: 'string', default: '9001,9002,9003' },
    leaving: { type: 'boolean' },
    appeals: { type: 'boolean' },
    chart: { type: 'string' },
    learning: { type: 'boolean' },
    history: { type: 'string' },
  },
});

function refuse(why: string): never {
  console.error(why);
  process.exit(1);
}

if (values.history !== undefined) {
  try {
    console.log(judgeOnTable(values.history));
  } catch (error) {
    refuse(`${values.history}: ${(error as Error).message}`);
  }
  process.exit(0);
}

const isPolicy = (name: string): name is PolicyName => Object.hasOwn(POLICIES, name);
const seeds = values.seeds.split(',').map(Number);
const scenarios = SCENARIOS.filter(({ name }) => values.scenario.includes(name));
const policies = values.policy.filter(isPolicy);
if (scenarios.length < new Set(values.scenario).size)
  refuse(`--scenario is one of ${SCENARIOS.map(({ name }) => name).join(', ')}.`);
if (policies.length < values.policy.length)
  refuse(`--policy is one of ${Object.keys(POLICIES).join(', ')}.`);
if (seeds.length < 2 || !seeds.every(Number.isInteger))
  refuse('--seeds is two or more whole numbers, like 7,8.');
if (values.appeals && (values.leaving || !policies.includes('veersetu')))
  refuse('--appeals needs the policy veersetu, and nobody leaving.');

console.log(`Simulated donors. Means over seeds ${seeds.join(', ')}, with 95 % intervals.`);
if (values.learning) {
  console.log(await learningCurve(seeds));
  process.exit(0);
}
console.log(judgeSimulated(seeds));

const forecastsOf = ({ trials }: Study): Trial['forecasts'] =>
  trials.veersetu?.flatMap(({ forecasts }) => forecasts) ?? [];
const studies: Study[] = [];
for (const scenario of scenarios) {
  const study: Study = { scenario: scenario.name, trials: {} };
  for (const policy of policies) {
    const trials: Trial[] = (study.trials[policy] = []);
    for (const seed of seeds)
      trials.push(await runTrial(scenario, policy, values.leaving ? LEAVING : 0, seed));
  }
  studies.push(study);
  console.log(
    ['', tableOf(study), ...targetsOf(study), ...calibrationOf(forecastsOf(study))].join('\n'),
  );
  if (values.appeals)
    console.log(await costOfAppeals(scenario, seeds, study.trials.veersetu ?? []));
}
if (studies.length > 1)
  console.log(['\nAll together', ...calibrationOf(studies.flatMap(forecastsOf))].join('\n'));
if (values.chart) writeFileSync(values.chart, chartOf(studies));
