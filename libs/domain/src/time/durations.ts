export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const after = (time: Date, duration: number): Date => new Date(time.getTime() + duration);
export const before = (time: Date, duration: number): Date => after(time, -duration);
export const elapsed = (from: Date, to: Date): number => to.getTime() - from.getTime();
