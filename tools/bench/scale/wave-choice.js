import { after, DAY } from '@veersetu/domain/time/durations';
import { SchemaFactory } from '@nestjs/mongoose';
import { donorGroupsFor } from '@veersetu/domain/blood/compatibility';
import { chooseWave } from '@veersetu/domain/matching/choose-wave';
import { SEARCH_RADIUS_KM } from '@veersetu/domain/matching/limits';
import { learnPrior } from '@veersetu/domain/matching/prior';
import { dayOf } from '@veersetu/domain/time/days';
import { loadPlaces } from '@veersetu/directories/load-places';
import { Donor, donorModel } from '@veersetu/request/donors/donor.schema';
import { Alert } from '@veersetu/request/alerts/alert.schema';
import { DonorsRepository } from '@veersetu/request/donors/donors.repository';

import { AlertsService } from '@veersetu/request/alerts/alerts.service';
import { DonorSearchService } from '@veersetu/request/matching/donor-search.service';
import { percentile, timed } from '../timing.js';
import { DELHI } from './donors.js';

const WAVE = 300;
const ROUNDS = 40;
const WARM_UP = 10;
/** A Monday at 11:00 in India. The hour decides where donors are, and so what a search reads. */
const WORKING_DAY = new Date('2027-01-04T11:00+05:30');

/**
 * Two ways to choose a wave: the service's own search, and $geoNear with a sort.
 * @param {import('mongoose').Connection} database
 */
async function choosersFor(database) {
  const places = loadPlaces();
  const donors = database.model(Donor.name, SchemaFactory.createForClass(Donor));
  const alerts = database.model(Alert.name, SchemaFactory.createForClass(Alert));
  // Choosing a wave reads no guest and calls no service.
  const unused = /** @type {never} */ (undefined);
  const repository = new DonorsRepository(donors, unused, unused);
  const search = new DonorSearchService(
    repository,
    new AlertsService(alerts, repository, places),
    places,
  );
  const prior = learnPrior({ alerts: [], pledges: { tries: 0, hits: 0 } });
  const need = /** @type {const} */ ({ bloodGroup: 'B+', component: 'DRC', neededBy: WORKING_DAY });
  const groups = donorGroupsFor(need);

  /** @param {string} anchor */
  async function ours(anchor) {
    const now = WORKING_DAY;
    const appeal = { subject: 'bench', anchor, radiusKm: SEARCH_RADIUS_KM, groups, leaveOut: [] };
    const source = await search.sourceFor(
      { ...appeal, gift: 'wholeBlood', day: dayOf(now), giveBy: after(now, DAY) },
      now,
    );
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

  // The service's own indexes.
  await database.model('Indexed', donorModel.schema).createIndexes();
  await donors.collection.createIndex({ point: '2dsphere' });
  return { ours, geoNear };
}

/**
 * Median times to choose a wave in Delhi. The sizes take turns, so that whatever else the machine
 * is doing weighs on both alike.
 * @param {Record<'few' | 'many', import('mongoose').Connection>} databases
 */
export async function waveChoice(databases) {
  const [few, many] = [await choosersFor(databases.few), await choosersFor(databases.many)];
  const anchors = loadPlaces()
    .within(DELHI, 15)
    .slice(0, WARM_UP + ROUNDS);

  /** @param {'ours' | 'geoNear'} way */
  async function medians(way) {
    const [fewTimes, manyTimes] = /** @type {[number[], number[]]} */ ([[], []]);
    for (const { pincode } of anchors) {
      fewTimes.push(await timed(() => few[way](pincode)));
      manyTimes.push(await timed(() => many[way](pincode)));
    }
    return {
      few: percentile(fewTimes.slice(WARM_UP), 50),
      many: percentile(manyTimes.slice(WARM_UP), 50),
    };
  }

  const times = { geoNear: await medians('geoNear'), ours: await medians('ours') };
  await databases.many.collection('donors').dropIndex('point_2dsphere');
  return times;
}
