import { BLOOD_GROUPS, POPULATION_SHARE } from '@veersetu/domain/blood/groups';
import { keennessOf } from '@veersetu/domain/matching/keenness';
import { ALL_HOURS } from '@veersetu/domain/time/hours';
import { loadPlaces } from '@veersetu/directories/load-places';
import { randomLcg } from 'd3-random';

/** Delhi, Mumbai, Kolkata, Chennai, Bengaluru, Hyderabad, Pune and Ahmedabad. */
export const METROS = [
  '110001',
  '400012',
  '700001',
  '600002',
  '560001',
  '500001',
  '411001',
  '380001',
];
export const [DELHI = ''] = METROS;
const METRO = { km: 25, share: 0.6, commuters: 0.3 };
const CHOOSE_HOURS = 0.25;
const HOURS = [
  ALL_HOURS,
  { from: 6, until: 22 },
  { from: 8, until: 23 },
  { from: 9, until: 21 },
  { from: 18, until: 23 },
];
const BATCH = 10_000;

const places = loadPlaces();
const random = randomLcg(1);
/** @type {<T>(choices: readonly T[]) => T} */
const pick = (choices) => /** @type {never} */ (choices[Math.floor(random() * choices.length)]);
const groups = BLOOD_GROUPS.flatMap((group) =>
  Array.from({ length: POPULATION_SHARE[group] * 10 }, () => group),
);
const metros = METROS.map((middle) =>
  places.within(middle, METRO.km).flatMap(({ pincode }) => places.find(pincode) ?? []),
);

/** @param {number} index */
function generate(index) {
  const metro = random() < METRO.share ? pick(metros) : undefined;
  const { pincode, lat, lon } = pick(metro ?? places.places);
  const work = metro && random() < METRO.commuters ? pick(metro).pincode : undefined;
  const askHours = random() < CHOOSE_HOURS ? pick(HOURS) : null;
  const record = {
    yeses: random() < 0.05 ? 1 : 0,
    expected: random() * 0.3,
    habit: random() < 0.5 ? 1 + random() ** 3 * 3 : 1,
  };
  return {
    _id: `generated${index}`,
    ...{
      version: 1,
      complete: true,
      bloodGroup: pick(groups),
      birthDay: '1990-01-01',
      sex: 'Male',
    },
    ...{ anchor: pincode, alertsOn: true, pausedUntil: null, maxDistanceKm: 100, deferrals: [] },
    anchors: [...new Set([pincode, work ?? pincode])],
    secondPlace: work ? { anchor: work, from: 9, until: 18, days: [1, 2, 3, 4, 5, 6] } : null,
    askHours,
    answersAtNight: askHours === ALL_HOURS,
    ...{ quietUntil: null, pledgedTo: null, restEndsAt: null, alerts: [] },
    ...{ ...record, keenness: keennessOf(record) },
    history: record.yeses ? [{ day: '2025-01-01', gift: 'wholeBlood' }] : [],
    // For $geoNear alone, against which the search is measured.
    point: [lon, lat],
  };
}

/**
 * Writes generated donors straight into the index, with accounts for those whom `towns` can reach.
 * @param {(service: string, name: string) => import('mongoose').mongo.Collection<{ _id: string }>} collection
 * @param {number} count
 */
export async function addDonors(collection, count, towns = [DELHI]) {
  const inReach = new Set(
    towns.flatMap((town) => places.within(town, 130)).map(({ pincode }) => pincode),
  );
  for (let start = 0; start < count; start += BATCH) {
    const donors = Array.from({ length: Math.min(BATCH, count - start) }, (_, offset) =>
      generate(start + offset),
    );
    const accounts = donors
      .filter(({ anchor }) => inReach.has(anchor))
      .map(({ _id }) => ({
        ...{ _id, userName: _id, login: _id, email: `${_id}@bench.invalid`, pendingEmail: null },
        ...{ role: 'USER', language: 'en', bloodGroup: null, suspended: false, generated: true },
      }));
    await Promise.all([
      collection('request', 'donors').insertMany(donors),
      collection('auth', 'accounts').insertMany(accounts),
    ]);
  }
}
