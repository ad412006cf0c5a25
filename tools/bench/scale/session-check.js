import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Pool } from 'undici';
import { percentile, timed } from '../timing.js';

const CONNECTIONS = 16;
const CALLS_EACH = 500;
const ROUNDS = 5;

/**
 * @param {string} origin
 * @param {string} cookie
 */
async function callsASecond(origin, cookie) {
  const pool = new Pool(origin, { connections: CONNECTIONS });
  const call = {
    path: '/v1/p-version',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ cookie }),
  };
  const keepCalling = async () => {
    for (let count = 0; count < CALLS_EACH; count++) {
      const { statusCode, body } = await pool.request({ ...call, method: 'POST' });
      await body.dump();
      if (statusCode !== 200) throw new Error(`${origin} answered ${statusCode}.`);
    }
  };
  const ms = await timed(() => Promise.all(Array.from({ length: CONNECTIONS }, keepCalling)));
  await pool.close();
  return (CONNECTIONS * CALLS_EACH * 1000) / ms;
}

/**
 * @param {string} gatewayUrl
 * @param {string} redisUrl
 * @param {string} cookie
 */
export async function sessionCheck(gatewayUrl, redisUrl, cookie) {
  const server = fork(new URL('bare-server.js', import.meta.url), [redisUrl]);
  const [bareUrl] = await once(server, 'message');
  const [ours, bare] = /** @type {[number[], number[]]} */ ([[], []]);
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await callsASecond(gatewayUrl, cookie));
    bare.push(await callsASecond(bareUrl, cookie));
  }
  server.disconnect();
  return { ours: percentile(ours, 50), bare: percentile(bare, 50) };
}
