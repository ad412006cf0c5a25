import { clear, del, get, set } from 'idb-keyval';
import { keepFor, kept, localStore } from '../app/local-store';
import { TIMINGS } from '../app/timings';
import { storedSession } from '../session/session-storage';

type Values = Record<string, unknown>;

const PREFIX = 'draft:';

/** A browser without IndexedDB still keeps what was typed; only the file must be chosen again. */
const withoutFiles = (): undefined => undefined;

/** Phones are shared, so a draft belongs to the member who typed it. */
export const draftKey = (name: string, owner = storedSession()?.uid ?? ''): string =>
  `${PREFIX}${owner}:${name}`;

export function saveTyped(key: string, values: Values): void {
  const typed = Object.entries(values).filter(([, value]) => !(value instanceof File));
  keepFor(key, Object.fromEntries(typed), TIMINGS.draftLife);
}

/** A phone short of memory closes the browser while its camera is open, so files are kept too. */
export async function saveFiles(key: string, values: Values): Promise<void> {
  const files = Object.entries(values).filter(([, value]) => value instanceof File);
  await set(key, Object.fromEntries(files)).catch(withoutFiles);
}

export const typedDraft = (key: string): Values | undefined => kept(key) as Values | undefined;

export async function fileDraft(key: string): Promise<Values> {
  return (await get<Values>(key).catch(withoutFiles)) ?? {};
}

export function dropDraft(key: string): void {
  localStore.remove(key);
  del(key).catch(withoutFiles);
}

const draftKeys = (): string[] => localStore.keys().filter((key) => key.startsWith(PREFIX));

export function dropExpiredDrafts(): void {
  for (const key of draftKeys()) if (!kept(key)) dropDraft(key);
}

export async function dropAllDrafts(): Promise<void> {
  for (const key of draftKeys()) localStore.remove(key);
  await clear().catch(withoutFiles);
}
