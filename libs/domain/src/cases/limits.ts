export const MAX_NOTE_LENGTH = 1000;
/** A list's total is counted this far past the page, so that a long history costs nothing. */
export const COUNTED_AHEAD = 1000;

/** Stands for a family in a helpline's audit log, which is not to learn their username. */
export const FAMILY = { uid: 'family' } as const;
