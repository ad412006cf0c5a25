import { cityOf } from '@veersetu/domain/places/city';
import type { PlaceDirectory } from '@veersetu/domain/places/directory';
import { CITIES } from './members.js';

const CITY_RADIUS_KM = 8;
const ONE_IN = 8;
const CATEGORIES = ['Government', 'Charity', 'Private'];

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
  const quoted = rows.map((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join());
  return ['name,category,city,state,pincode,lat,lon,hours', ...quoted].join('\n');
}
