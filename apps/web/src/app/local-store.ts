/** Browsers may refuse storage (private mode, a full disk); the tab then remembers by itself. */
const refused = new Map<string, string>();

export const localStore = {
  get(key: string): string | undefined {
    try {
      return refused.get(key) ?? localStorage.getItem(key) ?? undefined;
    } catch {
      return undefined;
    }
  },
  set(key: string, value: string): void {
    try {
      localStorage.setItem(key, value);
      refused.delete(key);
    } catch {
      refused.set(key, value);
    }
  },
  remove(key: string): void {
    refused.delete(key);
    try {
      localStorage.removeItem(key);
    } catch {
      // Nothing was stored there.
    }
  },
  keys(): string[] {
    try {
      return [...refused.keys(), ...Object.keys(localStorage)];
    } catch {
      return [...refused.keys()];
    }
  },
};

export function keepFor(key: string, value: unknown, lifeMs: number): void {
  localStore.set(key, JSON.stringify({ value, until: Date.now() + lifeMs }));
}

/** What `keepFor` stored, unless its time is up. */
export function kept(key: string): unknown {
  try {
    const entry = JSON.parse(localStore.get(key) ?? '') as { value: unknown; until: number };
    if (entry.until > Date.now()) return entry.value;
  } catch {
    // Absent or damaged: the same as expired.
  }
  localStore.remove(key);
  return undefined;
}
