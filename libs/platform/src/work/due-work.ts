export interface Due {
  id: string;
  /** From 1, the most urgent, to 2,097,151. */
  priority?: number;
}

/** How many due things one sweep asks for. The next sweep takes the rest. */
export const SWEEP_BATCH = 1000;

/**
 * Slow or timed work. MongoDB holds the timetable and BullMQ only shares the work out, so emptying
 * Redis loses nothing: the next sweep queues whatever is still due. Any provider that extends this
 * class gets a queue and a worker.
 */
export abstract class DueWork {
  abstract readonly queue: string;
  readonly concurrency: number = 4;
  /** At most `max` runs in `duration` milliseconds, over all replicas together. */
  readonly rate?: { max: number; duration: number };

  abstract findDue(now: Date): Promise<Due[]>;

  /**
   * May be called twice, or for something no longer due. If it throws, the item is tried again with
   * backoff, and after eight failures it is a dead letter.
   */
  abstract run(id: string): Promise<void>;
}

export const dueIds = (documents: readonly { _id: string }[]): Due[] =>
  documents.map(({ _id }) => ({ id: _id }));
