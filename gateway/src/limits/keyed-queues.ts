import PQueue from 'p-queue';

/** A queue for each key, for as long as it has work. */
export class KeyedQueues {
  private readonly queues = new Map<string, PQueue>();

  constructor(private readonly concurrency: number) {}

  /**
   * Waits for a place, and answers the function that gives it up. If `signal` aborts first, it
   * throws the signal's reason. A higher `priority` goes first.
   */
  enter(key: string, signal: AbortSignal, priority = 0): Promise<() => void> {
    return new Promise((entered, refused) => {
      const waiting = new AbortController();
      const giveUp = (): void => waiting.abort(signal.reason);
      signal.throwIfAborted();
      signal.addEventListener('abort', giveUp);
      const hold = (): Promise<void> => {
        signal.removeEventListener('abort', giveUp);
        return new Promise((leave) => entered(leave));
      };
      this.of(key).add(hold, { signal: waiting.signal, priority }).catch(refused);
    });
  }

  private of(key: string): PQueue {
    let queue = this.queues.get(key);
    if (!queue) {
      queue = new PQueue({ concurrency: this.concurrency });
      queue.addEventListener('idle', () => this.queues.delete(key));
      this.queues.set(key, queue);
    }
    return queue;
  }
}
