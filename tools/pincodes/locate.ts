import { distanceKm, type Point } from '@veersetu/domain/places/distance';
import { asDegreesMinutesSeconds, kmToNth, type Weighted, weightedMedian } from './geometry.js';
import type { GeoName, Office } from './sources.js';

export interface Located extends Point {
  precision: 'offices' | 'geonames' | 'neighbour';
}

interface Evidence extends Weighted {
  pincode: string;
  source: 'offices' | 'geonames';
}

/**
 * People and hospitals gather around head and sub offices, and branch offices serve the villages.
 * A counter is a sub office that delivers no post. A namesake is GeoNames' place for the main office.
 */
const WEIGHTS = { head: 16, sub: 8, counter: 4, branch: 1, geoName: 0.5, namesake: 6 };
/** A point that this many pincodes share was filled in for them, and not measured. */
const SHARED_BY = 4;
const SHARED_WEIGHT = 0.1;
/** Three digits name a sorting district, in which close numbers are mostly close places. */
const PREFIX = 3;
const NEIGHBOURS = 12;
const CLUSTER_KM = 6;
/** This far from its neighbours, beyond their own spacing, a point needs the other source's word. */
const STRAY_KM = { any: 80, alone: 15 };
/** A point is alone when its pincode has no other this near. */
const ALONE_KM = 15;
/** This far from every place that GeoNames has in its sorting district, a point is wrong. */
const LOST_KM = 150;
/** Minutes and seconds are believed where they lead to other offices, and decimals lead away. */
const WITNESSES = { count: 3, nearKm: 4, farKm: 12 };

const keyOf = ({ lat, lon }: Point): string => `${lat},${lon}`;
const byPincode = <T extends { pincode: string }>(items: readonly T[]): Map<string, T[]> =>
  Map.groupBy(items, ({ pincode }) => pincode);

const sortingDistrictOf = ({ pincode }: { pincode: string }): string => pincode.slice(0, PREFIX);
const pointsOf = (items: readonly { point: Point | null }[] = []): Point[] =>
  items.flatMap(({ point }) => point ?? []);

/** For each pincode, the others of its sorting district, the closest number first. */
function neighboursAmong(pincodes: readonly string[]): (pincode: string) => string[] {
  const districts = Map.groupBy(pincodes, (pincode) => pincode.slice(0, PREFIX));
  return (pincode) => {
    const gap = (other: string): number => Math.abs(Number(other) - Number(pincode));
    return (districts.get(pincode.slice(0, PREFIX)) ?? [])
      .filter((other) => other !== pincode)
      .sort((one, other) => gap(one) - gap(other))
      .slice(0, NEIGHBOURS);
  };
}

/** Some offices wrote degrees, minutes and seconds as if they were a decimal. */
function mendMinutesAndSeconds(offices: readonly Office[]): Office[] {
  const certain = offices.filter(({ point }) => point && !asDegreesMinutesSeconds(point));
  const ownOffices = byPincode(certain);
  const townOffices = Map.groupBy(
    certain.filter(({ kind }) => kind !== 'branch'),
    sortingDistrictOf,
  );
  return offices.map((office) => {
    const reading = office.point && asDegreesMinutesSeconds(office.point);
    if (!office.point || !reading) return office;
    const witnesses = pointsOf(townOffices.get(sortingDistrictOf(office)));
    const countNear = (point: Point): number =>
      witnesses.filter((it) => distanceKm(point, it) < WITNESSES.nearKm).length;
    const isBorneOut =
      distanceKm(office.point, reading) > WITNESSES.farKm &&
      countNear(reading) >= WITNESSES.count * Math.max(1, countNear(office.point)) &&
      kmToNth(1, office.point, pointsOf(ownOffices.get(office.pincode))) > WITNESSES.farKm;
    return isBorneOut ? { ...office, point: reading } : office;
  });
}

/** Whole divisions share one wrong latitude, so it takes the other source to tell. */
function dropFarFromGeoNames(offices: readonly Office[], geoNames: readonly GeoName[]): Office[] {
  const places = new Map(
    [...Map.groupBy(geoNames, sortingDistrictOf)].map(([prefix, all]) => [prefix, pointsOf(all)]),
  );
  return offices.map((office) => {
    const [{ point }, known = []] = [office, places.get(sortingDistrictOf(office))];
    const isFar = point && known.length > 0 && known.every((it) => distanceKm(point, it) > LOST_KM);
    return isFar ? { ...office, point: null } : office;
  });
}

const firstWord = (name: string): string => /[a-z]+/.exec(name.toLowerCase())?.[0] ?? '';

function weigh(offices: readonly Office[], geoNames: readonly GeoName[]): Evidence[] {
  const mainOffices = byPincode(offices.filter(({ kind }) => kind !== 'branch'));
  const isNamesake = ({ pincode, name }: GeoName): boolean =>
    firstWord(mainOffices.get(pincode)?.[0]?.name ?? '') === firstWord(name);
  const all = [
    ...offices.flatMap(({ pincode, point, kind, delivers }): Evidence | [] => {
      const weight = WEIGHTS[kind === 'sub' && !delivers ? 'counter' : kind];
      return point ? { ...point, pincode, source: 'offices', weight } : [];
    }),
    ...geoNames.flatMap((place): Evidence | [] => {
      const weight = isNamesake(place) ? WEIGHTS.namesake : WEIGHTS.geoName;
      const { pincode, point } = place;
      return point ? { ...point, pincode, source: 'geonames', weight } : [];
    }),
  ];
  // Offices of one pincode that give the same point are one witness.
  return [...Map.groupBy(all, keyOf).values()].flatMap((atPoint) => {
    const pincodes = [...byPincode(atPoint).values()];
    const factor = pincodes.length >= SHARED_BY ? SHARED_WEIGHT : 1;
    return pincodes
      .map((same) => same.reduce((one, other) => (other.weight > one.weight ? other : one)))
      .map((heaviest) => ({ ...heaviest, weight: heaviest.weight * factor }));
  });
}

/** The middle of the cluster with the most weight. */
function bestCluster(evidence: readonly Evidence[]): Located | undefined {
  const closeness = (one: Point, other: Point): number =>
    1 / (1 + (distanceKm(one, other) / CLUSTER_KM) ** 2);
  const [best] = evidence
    .map((point) => ({
      point,
      support: evidence.reduce((sum, other) => sum + other.weight * closeness(point, other), 0),
    }))
    .sort((one, other) => other.support - one.support);
  if (!best) return undefined;
  const cluster = evidence.filter((other) => distanceKm(best.point, other) <= CLUSTER_KM);
  const hasOffice = cluster.some(({ source }) => source === 'offices');
  return { ...weightedMedian(cluster), precision: hasOffice ? 'offices' : 'geonames' };
}

/** Neighbours lie a kilometre apart in a city, and a day's drive apart in the mountains. */
function spacingOf(neighbours: readonly Point[]): number {
  const gaps = neighbours.map((it) => kmToNth(3, it, neighbours)).sort((a, b) => a - b);
  return gaps[Math.floor(gaps.length / 2)] ?? Infinity;
}

/** A point counts for less the farther it lies from the neighbouring pincodes. */
function doubtStrays(own: readonly Evidence[], neighbours: readonly Point[]): Evidence[] {
  const spacing = spacingOf(neighbours);
  if (spacing === Infinity) return [...own];
  return own.flatMap((point): Evidence | [] => {
    const km = kmToNth(2, point, neighbours);
    const isConfirmed = own.some(
      (other) => other.source !== point.source && distanceKm(point, other) <= CLUSTER_KM,
    );
    if (isConfirmed) return point;
    const isAlone = kmToNth(2, point, own) > ALONE_KM;
    if (km > (isAlone ? STRAY_KM.alone + 2 * spacing : STRAY_KM.any + spacing)) return [];
    return { ...point, weight: point.weight / (1 + (km / (2 * spacing + 1)) ** 2) };
  });
}

/** The point of the closest number that is not itself a stray. */
function borrow(neighbours: readonly Point[]): Located | undefined {
  const spacing = spacingOf(neighbours);
  const point = neighbours.find((it) => kmToNth(3, it, neighbours) <= spacing);
  return point && { ...point, precision: 'neighbour' };
}

/** One point for each pincode that can be placed. */
export function locate(
  offices: readonly Office[],
  geoNames: readonly GeoName[],
): Map<string, Located> {
  const mended = dropFarFromGeoNames(mendMinutesAndSeconds(offices), geoNames);
  const evidence = byPincode(weigh(mended, geoNames));
  const rough = new Map([...evidence].map(([pincode, own]) => [pincode, bestCluster(own)]));
  const neighboursOf = neighboursAmong([...rough.keys()].sort());

  const located = new Map<string, Located>();
  for (const pincode of new Set([...offices, ...geoNames].map((it) => it.pincode))) {
    const neighbours = neighboursOf(pincode).flatMap((other) => rough.get(other) ?? []);
    const own = doubtStrays(evidence.get(pincode) ?? [], neighbours);
    const point = bestCluster(own) ?? borrow(neighbours);
    if (point) located.set(pincode, point);
  }
  return located;
}
