/** @param {() => Promise<unknown>} work */
export async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/**
 * @param {number[]} values
 * @param {number} percent
 */
export const percentile = (values, percent) =>
  values.toSorted((one, other) => one - other)[Math.ceil((values.length * percent) / 100) - 1] ??
  NaN;
