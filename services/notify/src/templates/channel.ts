/** Each channel has a queue of the same name. */
export type { Channel } from '@veersetu/domain/matching/channel-plan';
