/** The file as a whole cannot be used. The message is for the person who sent it. */
export class TableError extends Error {}
