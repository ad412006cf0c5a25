import type { Migration } from '@veersetu/platform/mongo/migrations';

const HOME_INDEX = 'anchor_1_bloodGroup_1_keenness_-1';

/** Donors are now found at either of two places, and ranked by their past donations too. */
export const indexPlacesAndHistories: Migration = async (db) => {
  if (!(await db.listCollections({ name: 'donors' }).hasNext())) return;
  const donors = db.collection('donors');
  await donors.updateMany({ anchor: { $type: 'string' }, anchors: { $exists: false } }, [
    { $set: { anchors: ['$anchor'] } },
  ]);
  await donors.updateMany({ 'history.0': { $exists: true } }, { $set: { rescoreAt: new Date(0) } });
  if (await donors.indexExists(HOME_INDEX)) await donors.dropIndex(HOME_INDEX);
};
