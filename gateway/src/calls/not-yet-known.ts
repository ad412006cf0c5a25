import type { PublicCall } from '@veersetu/contracts/call';
import { Problem } from '@veersetu/platform/calls/problem';
import type { WireBody } from '@veersetu/platform/calls/wire';

/** For a call that was passed on and got no result. Its service may have done it, or may yet. */
export function notYetKnown(call: PublicCall, { input }: WireBody, cause?: unknown): Problem {
  if (call.method === 'GET') return new Problem('UNAVAILABLE', { cause });
  const hasKey = 'idempotencyKey' in call.input.shape && Boolean(input.idempotencyKey);
  const safeToRepeat = call.repeatable === true || hasKey;
  const advice = safeToRepeat ? 'It is safe to repeat.' : 'Check before you repeat it.';
  return new Problem('UNAVAILABLE', {
    message: `It is not yet known whether this was done. ${advice}`,
    details: { notYetKnown: { safeToRepeat } },
    cause,
  });
}
