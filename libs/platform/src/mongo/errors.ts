import mongoose from 'mongoose';

const { mongo } = mongoose;
const DUPLICATE_KEY = 11_000;
/** The server's codes for "shutting down" and "not the primary". */
const STEPPING_DOWN = new Set<unknown>([91, 189, 10_107, 11_600, 11_602, 13_435, 13_436]);

/** Whether a write broke a unique index: any, or the one on the given field. */
export function isDuplicate(error: unknown, field?: string): boolean {
  if (!(error instanceof mongo.MongoServerError) || error.code !== DUPLICATE_KEY) return false;
  return field === undefined || field in (error.keyPattern as object);
}

export const isMongoUnreachable = (error: unknown): boolean =>
  error instanceof mongo.MongoNetworkError ||
  error instanceof mongo.MongoServerSelectionError ||
  error instanceof mongo.MongoNotConnectedError ||
  error instanceof mongoose.Error.MongooseServerSelectionError ||
  // A bulk write wraps whatever stopped it.
  (error instanceof mongo.MongoBulkWriteError && isMongoUnreachable(error.errorResponse)) ||
  (error instanceof mongo.MongoServerError && STEPPING_DOWN.has(error.code));
