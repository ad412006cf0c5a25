import { readFileSync } from 'node:fs';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { parse } from 'csv-parse/sync';
import { TownFinder } from './town-finder.js';

type Row = Record<'pincode' | 'place' | 'district' | 'state' | 'lat' | 'lon', string>;

const TABLE = new URL('../../../data/pincodes.csv', import.meta.url);

let directory: PlaceDirectory | undefined;

/** Read once, and shared by the apps of one process. */
export function loadPlaces(): PlaceDirectory {
  directory ??= new PlaceDirectory(
    parse<Row>(readFileSync(TABLE), { columns: true }).map(
      ({ pincode, place, district, state, lat, lon }) => ({
        pincode,
        name: place,
        district,
        state,
        lat: Number(lat),
        lon: Number(lon),
      }),
    ),
  );
  return directory;
}

let towns: TownFinder | undefined;

export const loadTowns = (): TownFinder => (towns ??= new TownFinder(loadPlaces()));
