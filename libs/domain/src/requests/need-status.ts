import type { RequestState } from './state.js';

/** What a stranger is told of a request's state. How far the search has come is the family's affair. */
export const NEED_STATUS = {
  circle: 'open',
  searching: 'open',
  exhausted: 'open',
  capped: 'open',
  overdue: 'overdue',
  covered: 'full',
  fulfilled: 'fulfilled',
  cancelled: 'cancelled',
  expired: 'expired',
  moved: 'moved',
} as const satisfies Record<RequestState, string>;
