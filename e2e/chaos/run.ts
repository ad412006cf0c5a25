import { setTimeout as sleep } from 'node:timers/promises';
import { SERVICE_NAMES } from '@veersetu/contracts/call';
import { SECOND } from '@veersetu/domain/time/durations';
import { nextTown } from '@veersetu/testing/towns';
import { checkLogs, countMails, findLost } from './audit.js';
import { APPS, type Cluster, STORE_NAMES } from './cluster.js';
import { Emergency } from './emergency.js';
import * as fault from './faults.js';
import { Ledger } from './ledger.js';
import { People } from './people.js';
import { recovered } from './recovery.js';
import { Story } from './story.js';

const RECOVER_WITHIN = 60 * SECOND;
const REFUSE_WITHIN = 5 * SECOND;
const STORY_EVERY = 5 * SECOND;
const READ_EVERY = 200;
const TOWNS = 25;

export interface Plan {
  faults: fault.Fault[];
  operations: number;
  longestPause: number;
  /**
   * Without a bound, stories pile up behind a fault, and their polls and repeats take the processor
   * from the apps that are starting. Overload has a benchmark of its own.
   */
  storiesAtOnce: number;
}

export const FULL: Plan = {
  faults: [
    ...(['request', 'notify', 'gateway'] as const).map((app) => fault.killApp(app, 1)),
    ...APPS.map((app) => fault.killApp(app, 2)),
    ...STORE_NAMES.map(fault.killStore),
    ...SERVICE_NAMES.map(fault.stallApp),
    ...STORE_NAMES.map(fault.stallStore),
    ...[fault.providersDown, fault.emptyRedis, fault.malformedEvent],
    fault.rollingRestart(APPS),
  ],
  operations: 2000,
  longestPause: 5 * SECOND,
  storiesAtOnce: 8,
};

export const SHORT: Plan = {
  faults: [
    fault.together(
      fault.emptyRedis,
      fault.malformedEvent,
      // Down for as long as the roll takes.
      { ...fault.providersDown, lasts: 0 },
      fault.rollingRestart(['auth']),
    ),
    fault.together(fault.killApp('request', 2), fault.killApp('notify', 1)),
    fault.together(...STORE_NAMES.map(fault.killStore)),
  ],
  operations: 60,
  longestPause: 1 * SECOND,
  storiesAtOnce: 3,
};

async function suffer(people: People, { name, kind, lasts = 0, begin }: fault.Fault) {
  const { cluster, ledger } = people;
  const emergency = kind === 'stall' ? await Emergency.prepare(people) : undefined;
  const began = Date.now();
  const end = await begin(cluster);
  const [answers] = await Promise.all([emergency?.happen(), sleep(lasts)]);
  const launched = Date.now();
  await end();
  const start = Date.now() - launched;
  // A store is down until it answers. An app's start is our own doing, and counts as recovery.
  const ended = kind === 'outage' ? launched + start : launched;
  const { what, ms } = await recovered(cluster);
  const recovery = Date.now() - ended;
  await answers?.check();

  const refusals = ledger.refusals.filter(({ at }) => at >= began);
  const slowest = Math.max(0, ...refusals.map(({ ms }) => ms));
  if (recovery > RECOVER_WITHIN) ledger.late.push(`${name}: recovery took ${recovery} ms`);
  if (kind === 'harmless' && refusals.length > 0) {
    ledger.broken.push(`${name} failed ${refusals.map((it) => it.name).join(', ')}`);
  }
  if (kind === 'outage' && slowest > REFUSE_WITHIN) {
    ledger.late.push(`${name}: a 503 took ${slowest} ms`);
  }
  if (answers && answers.ms > REFUSE_WITHIN) ledger.late.push(`${name}: ${answers.told}`);

  const line = `${name}: started in ${start} ms, recovered in ${recovery} ms (${ms} ms for ${what}); ${refusals.length} calls refused, in ≤ ${slowest} ms${answers ? `; ${answers.told}` : ''}`;
  return { line, recovery, slowest: kind === 'outage' ? slowest : 0, answer: answers?.ms ?? 0 };
}

/** Runs a plan on a cluster that is up. `broken` in the answer lists every broken promise. */
export async function runChaos(cluster: Cluster, plan: Plan, say: (line: string) => void) {
  const ledger = new Ledger();

  const stories: Story[] = [];
  const playing: Promise<unknown>[] = [];
  const towns = Array.from({ length: TOWNS }, nextTown);
  const bystanders = new People(cluster, ledger, nextTown());
  const play = (work: Promise<unknown>) =>
    playing.push(work.catch((error) => ledger.broken.push(String(error))));
  let underWay = 0;
  const beginStory = () => {
    if (underWay >= plan.storiesAtOnce) return;
    const story = new Story(
      new People(cluster, ledger, towns[stories.length % TOWNS]!, plan.longestPause),
    );
    stories.push(story);
    underWay += 1;
    play(story.play().finally(() => (underWay -= 1)));
  };

  await recovered(cluster);
  // A member who stays signed in throughout, and whose calls meet even the shortest gap.
  const reader = await bystanders.joinByMail();
  let reading = true;
  const read = async () => {
    for (; reading; await sleep(READ_EVERY)) {
      for (const name of ['getMyAccount', 'listRequests'] as const) await ledger.ask(reader, name);
    }
  };
  play(read());
  beginStory();
  const load = setInterval(beginStory, STORY_EVERY);

  const outcomes = [];
  try {
    for (const next of plan.faults) {
      const outcome = await suffer(bystanders, next);
      outcomes.push(outcome);
      say(outcome.line);
    }
    while (ledger.acknowledged.length < plan.operations && !ledger.broken[0]) await sleep(SECOND);
  } finally {
    clearInterval(load);
    reading = false;
  }
  await Promise.all(playing);
  await recovered(cluster);

  const lost = await findLost(ledger);
  const mails = await countMails(cluster);
  const traceIds = stories.flatMap(({ traceId }) => traceId ?? []);
  const kinds = Object.entries(Object.groupBy(ledger.acknowledged, ({ what }) => what));
  return {
    acknowledged: ledger.acknowledged.length,
    byKind: Object.fromEntries(kinds.map(([what, all]) => [what, all!.length])),
    lost: lost.length,
    calls: ledger.calls,
    refused: ledger.refusals.length,
    injected: outcomes.length,
    slowestRecoveryMs: Math.max(...outcomes.map(({ recovery }) => recovery)),
    slowestRefusalInOutageMs: Math.max(...outcomes.map(({ slowest }) => slowest)),
    slowestAnswerInStallMs: Math.max(...outcomes.map(({ answer }) => answer)),
    mails,
    texts: cluster.catcher!.texts.filter(({ fromPhone }) => !fromPhone).length,
    late: ledger.late,
    broken: [
      ...ledger.broken,
      ...lost.map((what) => `A ${what} was lost`),
      ...(mails.missing > 0 ? [`${mails.missing} mails count as sent, and did not arrive`] : []),
      ...(await checkLogs(cluster, ledger, traceIds)),
    ],
  };
}
