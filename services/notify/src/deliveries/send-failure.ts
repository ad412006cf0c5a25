import type { ChannelProblem } from '@veersetu/contracts/calls/text-channels';

/**
 * - `outage`: the provider is away, or refuses us rather than this message.
 * - `later`: it asks us to try this one again.
 * - `refused`: it said no without a reason that we can read, or the day's budget is spent.
 * - `badAddress`: the recipient does not exist.
 * - `rejected`: it will never take this message.
 * - `unsuited`: the recipient has no contact for this channel, or the notice no form for it.
 */
export type Fault = 'outage' | 'later' | 'refused' | 'badAddress' | 'rejected' | 'unsuited';

/** Its message is logged, stored and shown to administrators, so it must hold no e-mail address or number. */
export class SendFailure extends Error {
  constructor(
    readonly fault: Fault,
    message: string,
    /** Set when the operator is to be told. */
    readonly problem?: ChannelProblem,
  ) {
    super(message);
  }
}

export const unsuited = (): SendFailure =>
  new SendFailure('unsuited', 'The channel cannot carry it.');

const TRY_AGAIN = [408, 429];

export const faultOfStatus = (status: number): Fault =>
  status >= 500 || TRY_AGAIN.includes(status) ? 'later' : 'rejected';

/** These are about our account with the provider, and not about the recipient. */
const OUR_ACCOUNT = [401, 402, 403];

/** What an HTTP status means when it comes from a paid provider. */
export function providerFailure(status: number, message: string): SendFailure {
  if (OUR_ACCOUNT.includes(status)) return new SendFailure('outage', message, 'account');
  if (status >= 500) return new SendFailure('outage', message, 'unreachable');
  return TRY_AGAIN.includes(status)
    ? new SendFailure('later', message)
    : new SendFailure('refused', message, 'refused');
}
