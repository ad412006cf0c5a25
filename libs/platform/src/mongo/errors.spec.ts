import { expect, test } from '@jest/globals';
import mongoose from 'mongoose';
import { isMongoUnreachable } from './errors.js';

const { MongoBulkWriteError, MongoNetworkError } = mongoose.mongo;

test.each([
  ['lost its connection', true, new MongoNetworkError('connection closed')],
  ['met a server that is shutting down', true, { message: 'shutting down', code: 91 }],
  ['broke a unique index', false, { message: 'duplicate key', code: 11_000 }],
])('a bulk write that %s counts as an outage: %s', (_, isOutage, cause) => {
  expect(isMongoUnreachable(new MongoBulkWriteError(cause, {} as never))).toBe(isOutage);
});
