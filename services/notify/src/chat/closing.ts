import type { Reply } from '@veersetu/contracts/calls';

/** How a chat ends without a pledge. Each is a key of the translations. */
export type Closing =
  'declined' | 'unsure' | 'ended' | 'full' | 'pledgedElsewhere' | 'notYet' | 'seePage';

const CLOSINGS: Partial<Record<Reply<'accept'>['code'], Closing>> = {
  REQUEST_UNKNOWN: 'ended',
  REQUEST_ENDED: 'ended',
  REQUEST_FULL: 'full',
  PLEDGED_ELSEWHERE: 'pledgedElsewhere',
  RESTING: 'notYet',
};

export const closingFor = (code: Reply<'accept'>['code']): Closing => CLOSINGS[code] ?? 'seePage';
