import { compareNames, nameKey, type Sameness } from './names.js';

/** Contacts are as the parsers give them. A member who has not filled in their profile has no name. */
export interface PersonDetails {
  name: string | null;
  email?: string | null;
  phone?: string | null;
}

const contactsOf = ({ email, phone }: PersonDetails): string[] =>
  [email, phone].flatMap((contact) => contact ?? []);

/**
 * The one rule for who is who. Relatives share contacts and strangers share names, so a person is
 * a name together with a contact. Whoever gets `unsure` asks, and does not guess.
 */
export function comparePeople(one: PersonDetails, other: PersonDetails): Sameness {
  const theirs = contactsOf(other);
  const shareContact = contactsOf(one).some((contact) => theirs.includes(contact));
  return shareContact ? compareNames(one.name, other.name) : 'different';
}

/** Past this many people a contact is an office's, and only an exact name is looked for under it. */
const LARGEST_HOUSEHOLD = 20;

/** Applies `comparePeople` to a long list without comparing every pair. */
export class PeopleIndex<Entry> {
  private readonly buckets = new Map<string, { person: PersonDetails; entry: Entry }[]>();

  add(person: PersonDetails, entry: Entry): void {
    for (const key of this.keysOf(person)) {
      const bucket = this.buckets.get(key) ?? [];
      if (bucket.length < LARGEST_HOUSEHOLD) this.buckets.set(key, [...bucket, { person, entry }]);
    }
  }

  /** Those who are this person, and those who may be. */
  find(person: PersonDetails): Record<'same' | 'unsure', Entry[]> {
    const near = new Set(this.keysOf(person).flatMap((key) => this.buckets.get(key) ?? []));
    const judged = Object.groupBy(near, (it) => comparePeople(person, it.person));
    const entries = (sameness: Sameness): Entry[] => [
      ...new Set(judged[sameness]?.map(({ entry }) => entry)),
    ];
    return { same: entries('same'), unsure: entries('unsure') };
  }

  private keysOf(person: PersonDetails): string[] {
    const name = nameKey(person.name ?? '');
    return contactsOf(person).flatMap((contact) => [contact, `${contact} ${name}`]);
  }
}
