// More work than the system can do at once, in five parts. Each part starts a system of its own.
import { alerts } from './surge/alerts.js';
import { crowds } from './surge/crowds.js';
import { lists } from './surge/lists.js';
import { stalls } from './surge/stalls.js';
import { uploads } from './surge/uploads.js';

const PARTS = { alerts, crowds, uploads, lists, stalls };

/**
 * @param {{ only?: string[], scale: number }} options
 * @returns {AsyncIterable<import('./main.js').Result>}
 */
export async function* run({ only = Object.keys(PARTS), scale }) {
  const unknown = only.find((name) => !(name in PARTS));
  if (unknown)
    throw new Error(`There is no part "${unknown}". The parts: ${Object.keys(PARTS).join(', ')}.`);
  if (scale !== 1) console.log(`  At ${scale} of the size for which the goals are set.`);
  for (const [name, measure] of Object.entries(PARTS)) {
    if (only.includes(name)) yield* await measure(scale);
  }
}
