import { pino, type Logger } from 'pino';
import type { AppSettings } from '../settings/settings.js';
import { activeTrace } from './trace.js';

/** What a library's error may quote: a duplicate key or other value, an address, a token, a phone. */
const PERSONAL =
  /(?<=dup key: ).*|"[^"\n]*"|[\w.+-]{1,64}@[\w-]+\.[\w.-]+|[\w-]{40,}|\+?\d(?:[ -]?\d){9,}/g;
const scrub = (text: string): string => text.replace(PERSONAL, '[hidden]');

/** Log ids and codes only. An error's other properties may hold what a member typed. */
export function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: scrub(String(error)) };
  const stack = error.stack?.split('\n').filter((line) => /^\s+at /.test(line));
  return { type: error.name, message: scrub(error.message), stack: stack?.join('\n') };
}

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
