import type { PaidChannel } from '@veersetu/contracts/calls/text-channels';

/** Each channel has a queue of the same name. */
export type Channel = 'mail' | 'push' | PaidChannel;
