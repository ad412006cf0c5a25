interface Known {
  uid: string | null;
  marks: string[];
}

const keysOf = ({ uid, marks }: Known): string[] => (uid ? [uid, ...marks] : marks);

/** Finds the entry that stands for the same person: by membership first, then by a mark. */
export class AttendeeIndex<Entry extends Known> {
  private readonly entries = new Map<string, Entry>();

  constructor(entries: readonly Entry[] = []) {
    for (const entry of entries) this.add(entry);
  }

  add(entry: Entry): void {
    for (const key of keysOf(entry)) this.entries.set(key, entry);
  }

  find(person: Known): Entry | undefined {
    return keysOf(person)
      .map((key) => this.entries.get(key))
      .find(Boolean);
  }
}
