import type { Migration } from '@veersetu/platform/mongo/migrations';

/** Format 2 knows of late pledges. A timer that is due makes the request's own rules mark them. */
export const markLatePledges: Migration = async (db) => {
  await db
    .collection('requests')
    .updateMany(
      { status: 'open', 'pledges.status': 'pledged' },
      { $set: { timerAt: new Date(0) } },
    );
};
