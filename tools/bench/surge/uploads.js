// Twenty families send the largest hospital form at the same moment.
import { randomBytes } from 'node:crypto';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { MAX_UPLOAD_BYTES } from '@veersetu/domain/input/limits';
import { requestForm } from '@veersetu/testing/members';
import { several, shown, startSystem, submit } from './system.js';

const UPLOADS = 20;
const GOAL_MB = 300;

/** @param {number} pid */
async function megabytesOf(pid) {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]);
  return Number(stdout) / 1024;
}

/**
 * @param {number} scale
 * @returns {Promise<import('../main.js').Result[]>}
 */
export async function uploads(scale) {
  await using running = await startSystem({ TRUST_PROXY: '1' });
  const { members } = running.system;
  const { pid } = running.note.process;
  const families = await several(Math.ceil(UPLOADS * scale), () => members.newcomer());
  await submit(await members.newcomer());
  const bytes = randomBytes(MAX_UPLOAD_BYTES);
  bytes.write('%PDF-1.4\n');

  const before = await megabytesOf(pid);
  const started = performance.now();
  let [peak, isSending] = [before, true];
  const sending = Promise.all(
    families.map((family, n) =>
      // Each from an IP address of its own, since one address gets only half of the places.
      family
        .with({ 'x-forwarded-for': `192.0.2.${n + 1}` })
        .send('requestBlood', requestForm(), { bytes, name: 'form.pdf' }),
    ),
  ).finally(() => (isSending = false));
  while (isSending) peak = Math.max(peak, await megabytesOf(pid));
  const stored = (await sending).filter(({ body }) => body.code === 'SUBMITTED').length;
  return [
    {
      figures: {
        'Uploads of 10 MB that succeeded': `${stored} of ${families.length}, in ${shown(performance.now() - started)}`,
        'Memory before, and at its peak': `${before.toFixed(0)} MB, ${peak.toFixed(0)} MB`,
        Added: `${(peak - before).toFixed(0)} MB`,
      },
      goal: `all succeed, and add at most ${GOAL_MB} MB`,
      met: stored === families.length && peak - before <= GOAL_MB,
    },
  ];
}
