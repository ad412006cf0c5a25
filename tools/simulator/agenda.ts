import TinyQueue from 'tinyqueue';

/** The simulated clock, and what is to happen. */
export class Agenda {
  now = 0;
  private readonly queue = new TinyQueue<{ at: number; act: () => Promise<void> | void }>(
    [],
    (one, other) => one.at - other.at,
  );

  at(at: number, act: () => Promise<void> | void): void {
    this.queue.push({ at, act });
  }

  async run(): Promise<void> {
    for (let next = this.queue.pop(); next; next = this.queue.pop()) {
      this.now = next.at;
      const acting = next.act();
      if (acting) await acting;
    }
  }
}
