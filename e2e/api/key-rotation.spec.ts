import { randomBytes } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { rotateKeys } from '@veersetu/cli/system/rotate-keys';
import { everythingInMongo, keyringOf } from './support/traces.js';
import { useWorld } from './support/world.js';

const newKey = () => randomBytes(32).toString('base64');
const [oldKey, nextKey] = [newKey(), newKey()];
const world = useWorld({ ENCRYPTION_KEYS: oldKey });

const readAllWith = (key: string) => Array.fromAsync(everythingInMongo(world, keyringOf(key)));

test('after a rotation, the new key alone opens every field and file', async () => {
  const town = world.town();
  const donor = await town.donor();
  const admin = await world.administrator();
  const { requester, rid } = await town.request();
  await donor.call('accept', { rid });
  const read = async () => [
    (await requester.call('getRequest', { rid })).pledges,
    (await admin.send('getRequestForm', { rid })).bytes,
  ];
  const before = await read();
  // More than one batch, in a collection that no schema names.
  const later = Array.from({ length: 501 }, () => ({ deep: [{ it: keyringOf(oldKey).seal(1) }] }));
  await world.database('partner').collection('later').insertMany(later);

  await world.restart({ ENCRYPTION_KEYS: `${nextKey},${oldKey}` });
  await expect(readAllWith(nextKey)).rejects.toThrow('not in ENCRYPTION_KEYS');
  expect(await rotateKeys(world.serviceClient)).toEqual(
    expect.arrayContaining([
      { service: 'veer', resealed: 1, unreadable: 0 },
      { service: 'request', resealed: 3, unreadable: 0 },
      { service: 'partner', resealed: 501, unreadable: 0 },
    ]),
  );

  await readAllWith(nextKey);
  expect(await read()).toEqual(before);
}, 120_000);

test('a value that no key opens is counted and left as it is', async () => {
  const lost = { it: keyringOf(newKey()).seal(1) };
  const later = world.database('notify').collection('later');
  await later.insertOne({ ...lost });

  expect(await rotateKeys(world.serviceClient)).toContainEqual({
    service: 'notify',
    resealed: 0,
    unreadable: 1,
  });
  expect(await later.findOne()).toMatchObject(lost);
});
