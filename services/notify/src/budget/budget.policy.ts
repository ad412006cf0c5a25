import type { SpendingPurpose } from '@veersetu/contracts/calls/text-channels';

/** A message may go if, with it, its own purpose and the whole day stay within these. */
export interface Ceilings {
  own: number;
  day: number;
}

/**
 * As shares of the budget. Alerts leave the last fifth to codes and awaited news. Codes, which anyone
 * can ask for, get a quarter at most, and leave the last of it to awaited news.
 */
const SHARES: Record<SpendingPurpose, Ceilings> = {
  awaited: { own: 1, day: 1 },
  code: { own: 0.25, day: 0.95 },
  alert: { own: 1, day: 0.8 },
  bulk: { own: 0.2, day: 0.4 },
};

/** An alert that can wait stops here, and leaves the rest of the alerts' share to those that cannot. */
const CAN_WAIT: Ceilings = { own: 1, day: 0.5 };

/** In rupees a day. A budget that is not set caps nothing else. */
export const CODES_WITHOUT_BUDGET = 500;

export function ceilingsFor(
  purpose: SpendingPurpose,
  budget: number | undefined,
  canWait = false,
): Ceilings {
  if (budget === undefined)
    return { own: purpose === 'code' ? CODES_WITHOUT_BUDGET : Infinity, day: Infinity };
  const { own, day } = canWait ? CAN_WAIT : SHARES[purpose];
  return { own: own * budget, day: day * budget };
}
