/** The member whose data is exported or erased. */
export interface DataSubject {
  uid: string;
  /**
   * The fingerprint of their e-mail address, which finds what was sent in without a session. Null
   * when an erasure is repeated, since by then the e-mail address may have a new account.
   */
  mark: string | null;
}

/**
 * What one feature holds on a member. Any provider that extends this class takes part in its
 * service's export and erasure.
 */
export abstract class MemberData {
  /** The feature's sections of the export, by their names. */
  abstract export(member: DataSubject): Promise<Record<string, unknown>>;

  /** May run twice, so it finds its work by the uid and removes the uid last. */
  abstract erase(member: DataSubject): Promise<void>;

  /** The uploads that go into the export's `documents`, which share one limit on size. */
  documentIds?(member: DataSubject): Promise<(string | null)[]>;
}
