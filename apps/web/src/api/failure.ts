import type { ProblemDetails } from '@veersetu/contracts/problems';

/** Why a call did not do what was asked. */
export interface Failure extends ProblemDetails {
  /** The HTTP status, or 0 when no reply came. */
  status: number;
  code: string;
  message?: string;
  fieldCodes?: Record<string, string>;
  /** How long the server asked us to wait. */
  waitMs?: number;
}

export const NO_REPLY: Failure = { status: 0, code: 'NO_REPLY' };

export class CallError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.code);
  }
}

/** For an outcome that came with HTTP 200 but is a "no": throw it, and the form shows its text. */
export const refusal = ({ code, message }: { code: string; message?: string }): CallError =>
  new CallError({ status: 200, code, message });

export function failureOf(error: unknown): Failure {
  if (error instanceof CallError) return error.failure;
  reportError(error);
  return { status: 500, code: 'INTERNAL' };
}

/** Whether the same call may succeed in a moment. */
export const isPassing = ({ status }: Failure): boolean =>
  status === 0 || status === 429 || status >= 500;

/** A sign-in was right so far, and the account has a second factor. */
export const asksForTotp = (error: unknown): boolean =>
  error instanceof CallError && error.failure.fieldCodes?.totp === 'totpNeeded';
