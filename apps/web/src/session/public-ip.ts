import { TIMINGS } from '../app/timings';

const MAX_SOURCES = 6;
const IP_SHAPE = /^(?:(?:\d{1,3}\.){3}\d{1,3}|[\da-f]*:[\da-f]*:[\da-f:.]*)$/i;

async function ask(source: string, signal: AbortSignal): Promise<string> {
  const text = (await (await fetch(source, { signal })).text()).trim();
  const ip = text.startsWith('{') ? (JSON.parse(text) as { ip?: unknown }).ip : text;
  if (typeof ip !== 'string' || !IP_SHAPE.test(ip)) throw new Error(`${source} gave no address.`);
  return ip;
}

/**
 * The `dip` field: the first valid answer among the sources, in base64. It grants nothing, so when
 * none answers in time it is left out rather than keeping someone on a slow network from signing in.
 */
export async function findDip(sources: readonly string[]): Promise<string | undefined> {
  const race = new AbortController();
  const timer = setTimeout(() => race.abort(), TIMINGS.ipLookup);
  try {
    return btoa(await Promise.any(sources.slice(0, MAX_SOURCES).map((s) => ask(s, race.signal))));
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
    race.abort();
  }
}
