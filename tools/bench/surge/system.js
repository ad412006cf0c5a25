import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startBuiltSystem } from '@veersetu/testing/built-system';
import { expectCode } from '@veersetu/testing/client';
import { jpegFile } from '@veersetu/testing/files';
import { requestForm } from '@veersetu/testing/members';
import { until } from '@veersetu/testing/until';
import mongoose from 'mongoose';

/** @typedef {Awaited<ReturnType<typeof startSystem>>} Running */

/** @type {(...path: string[]) => never} */
export const readNote = (...path) =>
  /** @type {never} */ (JSON.parse(readFileSync(join(...path), 'utf8')));

/**
 * The built product with the time limits of real use, and a way into its databases.
 * @param {Record<string, string>} [settings]
 * @param {string[]} [flags]
 */
export async function startSystem(settings, flags) {
  const { system, stop } = await startBuiltSystem({ TIME_LIMIT_FACTOR: '1', ...settings }, flags);
  /** @type {{ process: { pid: number }, apps: { pid: number }[], addresses: { MONGO_URL: string } }} */
  const note = readNote(system.folder, 'running.json');
  const mongo = await mongoose.mongo.MongoClient.connect(note.addresses.MONGO_URL);
  return {
    system,
    note,
    /** @type {(service: string, name: string) => import('mongoose').mongo.Collection<{ _id: string }>} */
    collection: (service, name) => mongo.db(`veersetu-${service}`).collection(name),
    async [Symbol.asyncDispose]() {
      await mongo.close();
      await stop();
    },
  };
}

/**
 * Asks for blood as a family does: after a 503 they send it again, so an overload shows as time.
 * @param {import('@veersetu/testing/members').Member} family
 * @param {import('@veersetu/testing/client').Fields} [fields]
 */
export async function submit(family, fields) {
  const { pincode, city } = family.person;
  const form = requestForm({
    pinCode: pincode,
    cityName: city,
    idempotencyKey: 'first',
    ...fields,
  });
  const reply = await until('a submit to be answered', async () => {
    const { status, body } = await family.send('requestBlood', form, await jpegFile());
    return status !== 503 && body;
  });
  return expectCode(reply, 'SUBMITTED').rid;
}

/**
 * Makes `count` things, a few at a time.
 * @template T
 * @param {number} count
 * @param {(index: number) => Promise<T>} make
 */
export async function several(count, make) {
  const together = 5;
  /** @type {T[]} */
  const made = [];
  while (made.length < count) {
    const length = Math.min(together, count - made.length);
    made.push(...(await Promise.all(Array.from({ length }, (_, n) => make(made.length + n)))));
  }
  return made;
}

/** @param {number} time In milliseconds. */
export const shown = (time) =>
  time === Infinity
    ? 'never'
    : time < 1000
      ? `${time.toFixed(1)} ms`
      : `${(time / 1000).toFixed(1)} s`;
