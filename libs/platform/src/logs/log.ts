import { pino, type Logger } from 'pino';
import type { AppSettings } from '../settings/settings.js';
import { activeTrace } from './trace.js';

/** Log ids and codes only. An error's other properties may hold what a member typed. */
const describeError = (error: unknown): object =>
  error instanceof Error
    ? { type: error.name, message: error.message, stack: error.stack }
    : { message: String(error) };

export abstract class Log {
  abstract debug: Logger['debug'];
  abstract info: Logger['info'];
  abstract warn: Logger['warn'];
  abstract error: Logger['error'];
}

export const createLog = (app: string, level: AppSettings['LOG_LEVEL']): Log =>
  pino({
    level,
    base: { app },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
    serializers: { err: describeError },
    mixin: () => ({ traceId: activeTrace() }),
  });
