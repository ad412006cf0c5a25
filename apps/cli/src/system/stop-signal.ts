export class Interrupted extends Error {}

/** Aborts on Ctrl-C, on SIGTERM, when the terminal closes, and when the entry script is gone. */
export function stopController(): AbortController {
  const stop = new AbortController();
  // The listeners stay: one Ctrl-C arrives from the terminal, from npm and from the entry script.
  for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect']) {
    process.on(event, () => stop.abort(new Interrupted()));
  }
  if (process.send && !process.connected) stop.abort(new Interrupted());
  // A closed terminal or pipe must not end the process before it has stopped the stores.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  return stop;
}
