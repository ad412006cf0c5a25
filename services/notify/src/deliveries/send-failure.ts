/**
 * - `outage`: the server is away, or refuses us rather than this message.
 * - `later`: it asks us to try this one again.
 * - `badAddress`: the recipient does not exist.
 * - `rejected`: it will never take this message.
 */
export type Fault = 'outage' | 'later' | 'badAddress' | 'rejected';

/** Its message is logged, stored and shown to administrators, so it must hold no address or phone. */
export class SendFailure extends Error {
  constructor(
    readonly fault: Fault,
    message: string,
  ) {
    super(message);
  }
}

const TRY_AGAIN = [408, 429];

export const faultOfStatus = (status: number): Fault =>
  status >= 500 || TRY_AGAIN.includes(status) ? 'later' : 'rejected';
