/** The member whose data is exported or erased. */
export interface DataSubject {
  uid: string;
  /**
   * The fingerprint of their e-mail address, which finds what was sent in without a session. Null
   * when an erasure is repeated, since by then the e-mail address may have a new account.
   */
  mark: string | null;
  /** The same for their proved mobile number, as its ten digits. */
  phoneMark: string | null;
}

export interface JoinedAccounts {
  from: string;
  into: string;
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

  /**
   * One person's two accounts are joined: moves what should last to `into`. `from` is erased next.
   * May run twice.
   */
  merge?(accounts: JoinedAccounts): Promise<void>;

  /** The uploads that go into the export's `documents`, which share one limit on size. */
  documentIds?(member: DataSubject): Promise<(string | null)[]>;
}
