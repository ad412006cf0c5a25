import { randomInt } from 'node:crypto';

/** For someone who joins without choosing one. Twelve digits make a clash too rare to plan for. */
export const randomUsername = (): string => `veer${randomInt(10 ** 11, 10 ** 12)}`;
