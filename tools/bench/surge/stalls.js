// Each part of a system of seven processes is frozen in turn, while a family submits and a donor says yes.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { SERVICE_NAMES } from '@veersetu/contracts/call';
import { SECOND } from '@veersetu/domain/time/durations';
import { requestForm } from '@veersetu/testing/members';
import { townSource } from '@veersetu/testing/towns';
import { until } from '@veersetu/testing/until';
import { readNote, several, shown, startSystem, submit } from './system.js';

const GOAL = 5 * SECOND;
/** The part goes on after this long in any case, so that a miss costs little time. */
const LONGEST_STALL = 8 * SECOND;
/** For a call that the part still held to take effect, before what was said of it is checked. */
const AFTERMATH = 1 * SECOND;
const STORES = { MongoDB: 'mongo', Redis: 'redis', Kafka: 'kafka', SMTP: 'mailpit' };

/** @typedef {{ status: number, body: object }} Reply */

/** @param {import('./system.js').Running} running */
function pidsOf({ system, note }) {
  /** @param {number} pid */
  const commandOf = (pid) => String(execFileSync('ps', ['-ww', '-o', 'args=', '-p', String(pid)]));
  const services = SERVICE_NAMES.map((part) => {
    const app = note.apps.find(({ pid }) => commandOf(pid).includes(`/${part}/dist/`));
    if (!app) throw new Error(`No process runs ${part}.`);
    return { part, pid: app.pid };
  });
  const stores = Object.entries(STORES).map(([part, folder]) => {
    /** @type {{ process: { pid: number } }} */
    const lastRun = readNote(system.folder, folder, 'last-run.json');
    return { part, pid: lastRun.process.pid };
  });
  return [...services, ...stores];
}

/**
 * An answer is true if "done" was stored, "refused" was not, and after "not yet known" a repeat
 * succeeds and leaves exactly one.
 * @param {{ send(): Promise<Reply>, isDone(reply: Reply): boolean, stored(): Promise<number> }} action
 */
async function attempt({ send, isDone, stored }) {
  const started = performance.now();
  const reply = await send();
  const time = performance.now() - started;
  const said = isDone(reply) ? 'done' : 'notYetKnown' in reply.body ? 'not yet known' : 'refused';
  async function check() {
    if (said === 'not yet known' && !isDone(await send())) return false;
    return (await stored()) === (said === 'refused' ? 0 : 1);
  }
  return { time, said, check };
}

/**
 * @param {number} scale
 * @returns {Promise<import('../main.js').Result[]>}
 */
export async function stalls(scale) {
  await using running = await startSystem({}, ['--split']);
  const { system, collection } = running;
  const nextTown = townSource();
  const all = pidsOf(running);
  const parts = all.slice(0, Math.ceil(all.length * scale));
  const scenes = await several(parts.length, async () => {
    const town = nextTown();
    const [donor, family] = [await system.members.donor(town), await system.members.newcomer(town)];
    return { town, donor, family, rid: await submit(await system.members.newcomer(town)) };
  });
  const requests = collection('request', 'requests');

  const results = [];
  for (const [index, { part, pid }] of parts.entries()) {
    const { town, donor, family, rid } = /** @type {(typeof scenes)[0]} */ (scenes[index]);
    const form = requestForm({ pinCode: town.pincode, cityName: town.city });
    await until('the donor to be indexed', () =>
      collection('request', 'donors').findOne({ _id: donor.uid }),
    );
    const resume = () => process.kill(pid, 'SIGCONT');
    process.kill(pid, 'SIGSTOP');
    const atTheLatest = setTimeout(resume, LONGEST_STALL);
    const answers = await Promise.all([
      attempt({
        send: () => family.with({ 'idempotency-key': `stall-${part}` }).send('fileRequest', form),
        isDone: ({ status }) => status < 300,
        stored: () => requests.countDocuments({ requester: family.uid }),
      }),
      attempt({
        send: () => donor.send('accept', { rid }),
        isDone: ({ body }) => 'details' in body,
        stored: () => requests.countDocuments({ _id: rid, pledges: { $size: 1 } }),
      }),
    ]).finally(() => {
      clearTimeout(atTheLatest);
      resume();
    });
    await until(
      'the system to be ready',
      async () => (await fetch(`${system.url}/health/ready`)).ok,
    );
    await sleep(AFTERMATH);
    const truths = await Promise.all(answers.map(({ check }) => check()));
    results.push({
      label: `${part} stalled: a submit; a yes`,
      figure: answers
        .map(({ time, said }, n) => `${said}${truths[n] ? '' : ' (UNTRUE)'} in ${shown(time)}`)
        .join('; '),
      met: truths.every(Boolean) && answers.every(({ time }) => time <= GOAL),
    });
  }
  return [
    {
      figures: Object.fromEntries(results.map(({ label, figure }) => [label, figure])),
      goal: 'a true answer within 5 s',
      met: results.every(({ met }) => met),
    },
  ];
}
