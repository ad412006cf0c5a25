/** A filter for text that holds what was typed, in any letter case. Typed text is never a pattern. */
export const containing = (typed: string): RegExp =>
  new RegExp(typed.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i');
