import { cityOf } from '@veersetu/domain/places/city';
import type { PlaceDirectory } from '@veersetu/domain/places/directory';
import { CITIES } from './members.js';

const CITY_RADIUS_KM = 8;
const ONE_IN = 8;
const CATEGORIES = ['Government', 'Charity', 'Private'];
const HOSPITALS = ['General Hospital', "Children's Hospital", 'Lakshmi Nursing Home'];

function toCsv(header: string, rows: string[][]): string {
  const quoted = rows.map((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join());
  return [header, ...quoted].join('\n');
}

/** Made-up centres as a CSV file: several in each large city, and one in every district. None has a phone. */
export function generateCentres(directory: PlaceDirectory): string {
  const inCities = CITIES.flatMap((middle) => directory.within(middle, CITY_RADIUS_KM))
    .filter((_, index) => index % ONE_IN === 0)
    .flatMap(({ pincode }) => directory.find(pincode) ?? []);
  const districts = Map.groupBy(directory.places, ({ district, state }) => `${district} ${state}`);
  const inDistricts = [...districts.values()].flatMap((places) => places.slice(0, 1));

  const rows = [...new Set([...inCities, ...inDistricts])].map((place, index) => [
    `${place.name} Blood Centre (generated)`,
    CATEGORIES[index % CATEGORIES.length] ?? '',
    cityOf(place),
    place.state,
    place.pincode,
    String(place.lat),
    String(place.lon),
    '24x7',
  ]);
  return toCsv('name,category,city,state,pincode,lat,lon,hours', rows);
}

/** Made-up hospitals as a CSV file: a few in each large city. */
export function generateHospitals(directory: PlaceDirectory): string {
  const rows = CITIES.flatMap((middle) =>
    HOSPITALS.flatMap((name, index) => {
      const near = directory.within(middle, CITY_RADIUS_KM)[index];
      const place = directory.find(near?.pincode ?? middle);
      return place ? [[`${cityOf(place)} ${name} (generated)`, cityOf(place), place.pincode]] : [];
    }),
  );
  return toCsv('name,city,pincode', rows);
}
