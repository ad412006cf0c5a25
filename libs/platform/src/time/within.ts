/** Rejects if `work` takes too long. The work itself goes on. */
export function within<T>(ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error(`No answer came within ${ms} ms.`));
    // Timers run before I/O is read, so a process that was busy may already have the answer.
    const timer = setTimeout(() => setImmediate(giveUp), ms);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
