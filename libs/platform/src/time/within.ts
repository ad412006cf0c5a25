/** Rejects if `work` takes too long. The work itself goes on. */
export function within<T>(ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`No answer came within ${ms} ms.`)), ms);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
