import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { parsePincode } from '@veersetu/domain/input/pincode';
import { comparable, type Parser, parseYesNo, tidyCode } from '@veersetu/domain/input/text';
import type { PlaceDirectory } from '@veersetu/domain/places/directory';
import { distanceKm } from '@veersetu/domain/places/distance';
import { readTable } from '@veersetu/platform/files/read-table';
import type { Centre } from './centre-list.schema.js';
import { idOf } from './centre-names.js';

/** India has under 5,000 centres. Twice that still fits in one MongoDB document. */
const MAX_CENTRES = 10_000;
const INDIA = { lat: [6, 38], lon: [68, 98] } as const;
const UNKNOWN = /^(#?n\/?a|nil|null|none|-+|0(\.0+)?)?$/i;
const ALWAYS_OPEN = /^24 ?([x*/] ?7|hrs?\.?|hours)$/i;
/** The government's directory has coordinates in the wrong district, or the wrong state. */
const FARTHEST_FROM_PINCODE_KM = 50;

const COLUMNS = {
  name: { headers: ['name', 'blood bank name', 'blood centre name', 'centre'], required: true },
  category: { headers: ['category'] },
  address: { headers: ['address'] },
  city: { headers: ['city', 'town'] },
  district: { headers: ['district'] },
  state: { headers: ['state'] },
  pinCode: { headers: ['pincode', 'pin', 'postal code'], required: true },
  lat: { headers: ['lat', 'latitude'] },
  lon: { headers: ['lon', 'lng', 'long', 'longitude'] },
  components: { headers: ['components', 'blood component available'] },
  apheresis: { headers: ['apheresis'] },
  hours: { headers: ['hours', 'service time'] },
  phone: { headers: ['phone', 'contact no', 'telephone'] },
} as const;
type Key = keyof typeof COLUMNS;

export interface CentresFile {
  centres: Centre[];
  badRows: { where: string; cause: string }[];
  ignored: string[];
}

class BadRow extends Error {}

const degrees =
  ([least, most]: readonly [number, number]): Parser<number> =>
  (typed) => {
    const number = Number(tidyCode(typed).replace(',', '.'));
    return number >= least && number <= most ? number : undefined;
  };

const parseOffered: Parser<boolean> = (typed) =>
  /^[yn]$/i.test(typed) ? typed.toLowerCase() === 'y' : parseYesNo(typed);

function readCentre(cells: Record<Key, string>): Centre {
  function read<T>(key: Key, parse: Parser<T>, expected: string): T | null {
    if (UNKNOWN.test(cells[key])) return null;
    const value = parse(cells[key]);
    if (value !== undefined) return value;
    throw new BadRow(`The ${COLUMNS[key].headers[0]} "${cells[key]}" is not ${expected}.`);
  }
  const text = (key: Key, most: number = MAX_LENGTH.address): string | null =>
    read(key, (typed) => (typed.length <= most ? typed : undefined), `within ${most} characters`);

  const name = text('name');
  if (!name) throw new BadRow('The name is empty.');
  const centre = {
    name,
    category: text('category'),
    address: text('address', MAX_LENGTH.note) ?? '',
    city: text('city') ?? text('district') ?? '',
    state: text('state') ?? '',
    // A spreadsheet may have taken the pincode for an amount.
    pinCode: read('pinCode', (typed) => parsePincode(typed.replace(/,|\.0+$/g, '')), 'six digits'),
    lat: read('lat', degrees(INDIA.lat), 'a latitude in India'),
    lon: read('lon', degrees(INDIA.lon), 'a longitude in India'),
    components: read('components', parseOffered, 'yes or no'),
    apheresis: read('apheresis', parseOffered, 'yes or no'),
    hours: text('hours')?.replace(ALWAYS_OPEN, '24x7') ?? null,
    phone: text('phone'),
  };
  if ((centre.lat === null) !== (centre.lon === null)) {
    throw new BadRow('It has only one of latitude and longitude.');
  }
  if (!centre.pinCode && !centre.city && centre.lat === null) {
    throw new BadRow('It has no pincode, city or coordinates.');
  }
  return { id: idOf(name, centre.pinCode ?? centre.city), ...centre };
}

function withoutStrayPoint(centre: Centre, places: PlaceDirectory): Centre {
  const { lat, lon, pinCode } = centre;
  const place = places.find(pinCode ?? '');
  if (!place || lat === null || lon === null) return centre;
  const isStray = distanceKm(place, { lat, lon }) > FARTHEST_FROM_PINCODE_KM;
  return isStray ? { ...centre, lat: null, lon: null } : centre;
}

/** Rows with the same name, pincode and address are one centre, and the first of them counts. */
export async function readCentres(file: Buffer, places: PlaceDirectory): Promise<CentresFile> {
  const { rows, ignored } = await readTable(file, { columns: COLUMNS, maxRows: MAX_CENTRES });
  const centres = new Map<string, Centre>();
  const badRows: CentresFile['badRows'] = [];
  for (const { where, cells, fault } of rows) {
    try {
      if (fault) throw new BadRow(fault);
      const centre = withoutStrayPoint(readCentre(cells), places);
      const namesake = centres.get(centre.id);
      if (namesake && comparable(namesake.address) !== comparable(centre.address)) {
        centre.id = idOf(centre.id, centre.address);
      }
      if (!centres.has(centre.id)) centres.set(centre.id, centre);
    } catch (error) {
      if (!(error instanceof BadRow)) throw error;
      badRows.push({ where, cause: error.message });
    }
  }
  return { centres: [...centres.values()], badRows, ignored };
}
