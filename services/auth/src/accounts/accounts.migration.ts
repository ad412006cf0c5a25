import type { Migration } from '@veersetu/platform/mongo/migrations';

/** Format 1 has an index on `email` that lets only one account be without an e-mail address. */
export const allowAccountsWithoutEmail: Migration = async (db) => {
  if (!(await db.listCollections({ name: 'accounts' }).hasNext())) return;
  const accounts = db.collection('accounts');
  if (await accounts.indexExists('email_1')) await accounts.dropIndex('email_1');
};
