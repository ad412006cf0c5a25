const PREFIX = 'guest';

/** A guest pledged through a helpline and has no account. Their id stands where a member's uid would. */
export const guestIdOf = (randomId: string): string => PREFIX + randomId;

/** A member's uid is all hexadecimal, so the two cannot be confused. */
export const isGuest = (donorId: string): boolean => donorId.startsWith(PREFIX);
