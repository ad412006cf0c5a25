import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';

export const TRACE_HEADER = 'x-request-id';

const traceIds = new AsyncLocalStorage<string>();

/** One id follows a call from the gateway through its events to its mails. */
export const withTrace = <T>(traceId: string, work: () => T): T => traceIds.run(traceId, work);
export const activeTrace = (): string | undefined => traceIds.getStore();
export const currentTrace = (): string => activeTrace() ?? randomUUID();
