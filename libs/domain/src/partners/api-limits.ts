import { HOUR } from '../time/durations.js';

export const API_KEY_QUOTA = { period: HOUR, default: 1000, max: 10_000 } as const;
export const MAX_API_KEYS = 10;
export const MAX_WEBHOOKS = 5;
