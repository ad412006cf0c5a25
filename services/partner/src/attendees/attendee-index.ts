import { PeopleIndex } from '@veersetu/domain/people/same-person';
import type { Person } from './attendee.schema.js';

interface Known {
  uid: string | null;
  person: Person;
}

/** Finds the entry that stands for a person: by membership first, then by the same-person rule. */
export class AttendeeIndex<Entry> {
  private readonly byUid = new Map<string, Entry>();
  private readonly people = new PeopleIndex<{ uid: string | null; entry: Entry }>();

  add({ uid, person }: Known, entry: Entry): void {
    if (uid) this.byUid.set(uid, entry);
    this.people.add(person, { uid, entry });
  }

  /** `unsure` is set only where nobody is the same. */
  find({ uid, person }: Known): { same?: Entry; unsure?: Entry } {
    const member = uid === null ? undefined : this.byUid.get(uid);
    if (member) return { same: member };
    const { same, unsure } = this.people.find(person);
    // Two members are two people, however alike their names.
    return same[0]
      ? { same: same[0].entry }
      : { unsure: unsure.find((it) => !(it.uid && uid))?.entry };
  }
}
