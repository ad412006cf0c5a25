import { expect, test } from '@jest/globals';
import { KeyedQueues } from './keyed-queues.js';

const { signal: never } = new AbortController();

test('a key has only so many places, and does not hold up another', async () => {
  const queues = new KeyedQueues(1);
  const entered: string[] = [];
  const enter = (key: string) => queues.enter(key, never).finally(() => entered.push(key));
  const leave = await enter('hot');
  const waiting = enter('hot');
  await enter('other');
  expect(entered).toEqual(['hot', 'other']);
  leave();
  await waiting;
});

test('one who gives up waiting takes no place, and one who has a place keeps it', async () => {
  const queues = new KeyedQueues(1);
  const patience = new AbortController();
  const leave = await queues.enter('key', patience.signal);
  const impatient = queues.enter('key', patience.signal);
  let hasEntered = false;
  const next = queues.enter('key', never).then(() => (hasEntered = true));
  patience.abort(new Error('Too long'));
  await expect(impatient).rejects.toThrow('Too long');
  await queues.enter('other', never);
  expect(hasEntered).toBe(false);
  leave();
  await next;
});
