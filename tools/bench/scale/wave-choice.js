import { SchemaFactory } from '@nestjs/mongoose';
import { donorGroupsFor } from '@veersetu/domain/blood/compatibility';
import { chooseWave } from '@veersetu/domain/matching/choose-wave';
import { SEARCH_RADIUS_KM } from '@veersetu/domain/matching/limits';
import { learnPrior } from '@veersetu/domain/matching/prior';
import { dayOf } from '@veersetu/domain/time/days';
import { loadPlaces } from '@veersetu/platform/places/load-places';
import { Donor } from '@veersetu/request/donors/donor.schema';
import { Alert } from '@veersetu/request/matching/alert.schema';
import { Alerts } from '@veersetu/request/matching/alerts';
import { DonorSearch } from '@veersetu/request/matching/donor-search';
import { percentile, timed } from '../timing.js';
import { DELHI } from './donors.js';

const WAVE = 300;
const ROUNDS = 40;
const WARM_UP = 10;

/**
 * Median times to choose a wave in Delhi: the service's own search, and $geoNear with a sort.
 * @param {import('mongoose').Connection} database The request service's.
 */
export function waveChoice(database) {
  const places = loadPlaces();
  const donors = database.model(Donor.name, SchemaFactory.createForClass(Donor));
  const alerts = database.model(Alert.name, SchemaFactory.createForClass(Alert));
  const search = new DonorSearch(donors, new Alerts(alerts, donors, places), places);
  const prior = learnPrior({ alerts: [], pledges: { tries: 0, hits: 0 } });
  const need = /** @type {const} */ ({ bloodGroup: 'B+', component: 'DRC', neededBy: new Date() });
  const groups = donorGroupsFor(need);

  /** @param {string} anchor */
  async function ours(anchor) {
    const now = new Date();
    const appeal = { subject: 'bench', anchor, radiusKm: SEARCH_RADIUS_KM, groups, leaveOut: [] };
    const source = await search.sourceFor({ ...appeal, gift: 'wholeBlood', day: dayOf(now) }, now);
    const { chosen } = await chooseWave(source, { need, prior, now, yeses: WAVE, maxSize: WAVE });
    if (chosen.length !== WAVE) throw new Error(`The wave has ${chosen.length} donors.`);
  }

  /** @param {string} anchor */
  function geoNear(anchor) {
    const { lat = 0, lon = 0 } = places.find(anchor) ?? {};
    const near = { type: 'Point', coordinates: [lon, lat] };
    const query = { bloodGroup: { $in: groups }, alertsOn: true };
    return donors.collection
      .aggregate([
        {
          $geoNear: { near, query, distanceField: 'metres', maxDistance: SEARCH_RADIUS_KM * 1000 },
        },
        { $set: { score: { $divide: ['$keenness', { $add: ['$metres', 15_000] }] } } },
        { $sort: { score: -1 } },
        { $limit: WAVE },
      ])
      .toArray();
  }

  return async () => {
    await donors.collection.createIndex({ point: '2dsphere' });
    const [ourTimes, geoTimes] = /** @type {[number[], number[]]} */ ([[], []]);
    for (const { pincode } of places.within(DELHI, 15).slice(0, WARM_UP + ROUNDS)) {
      ourTimes.push(await timed(() => ours(pincode)));
      geoTimes.push(await timed(() => geoNear(pincode)));
    }
    await donors.collection.dropIndex('point_2dsphere');
    return {
      ours: percentile(ourTimes.slice(WARM_UP), 50),
      geoNear: percentile(geoTimes.slice(WARM_UP), 50),
    };
  };
}
