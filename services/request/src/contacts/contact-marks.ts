import { searchableTerms, termsOfSearch } from '@veersetu/domain/input/search-terms';
import { nameKey } from '@veersetu/domain/people/names';
import { Signer } from '@veersetu/platform/crypto/signer';
import type { Person } from '../donors/guests.repository.js';
import type { ContactDetails } from './contact.schema.js';

/** A search mark needs only to narrow 50,000 rows down, and there are a dozen for each of them. */
const SEARCH_MARK_LENGTH = 12;

/** The keyed hashes by which one organization's sealed contacts are found. */
export class ContactMarks {
  /** Names repeat, and a long list would hash each of them thousands of times. */
  private readonly known = new Map<string, string>();

  constructor(
    private readonly signer: Signer,
    private readonly partnerId: string,
  ) {}

  person({ name, phone }: Person): string {
    return this.signer.fingerprint(`contact ${this.partnerId} ${phone} ${nameKey(name)}`);
  }

  neverAgain(phone: string): string {
    return this.signer.fingerprint(`never again ${this.partnerId} ${phone}`);
  }

  searchable({ name, city, bloodGroup, phone }: ContactDetails): string[] {
    return searchableTerms([name, city ?? ''], bloodGroup, phone).map((term) =>
      this.searchMark(term),
    );
  }

  /** A contact matches if it has all of them. */
  sought(query: string): string[] {
    return termsOfSearch(query).map((term) => this.searchMark(term));
  }

  private searchMark(term: string): string {
    const mark =
      this.known.get(term) ??
      this.signer.fingerprint(`search ${this.partnerId} ${term}`).slice(0, SEARCH_MARK_LENGTH);
    this.known.set(term, mark);
    return mark;
  }
}
