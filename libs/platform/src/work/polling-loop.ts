/** Runs a pass over and over, one at a time: after an interval, or at once when woken. */
export class PollingLoop {
  private running?: Promise<void>;
  private stopped = false;
  private woken = Promise.withResolvers<undefined>();

  constructor(
    private readonly intervalMs: number,
    private readonly pass: () => Promise<unknown>,
    /** Hears of the first failure in a row, so that an outage is one line in the log. */
    private readonly onFailure: (error: unknown) => void,
  ) {}

  start(): void {
    this.stopped = false;
    this.running = this.run();
  }

  wake(): void {
    this.woken.resolve(undefined);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.wake();
    await this.running;
  }

  private async run(): Promise<void> {
    let failing = false;
    while (!this.stopped) {
      this.woken = Promise.withResolvers();
      try {
        await this.pass();
        failing = false;
      } catch (error) {
        if (!failing) this.onFailure(error);
        failing = true;
      }
      const timer = setTimeout(() => this.wake(), this.intervalMs);
      await this.woken.promise;
      clearTimeout(timer);
    }
  }
}
