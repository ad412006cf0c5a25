import { distanceKm } from '@veersetu/domain/places/distance';
import { locate, type Located } from './locate.js';
import type { GeoName, Office } from './sources.js';

export interface Row extends Located {
  pincode: string;
  place: string;
  district: string;
  state: string;
}

/** The Army Postal Service's pincodes follow units, and have no place. */
const isCivilian = ({ pincode }: { pincode: string }): boolean => /^[1-8]\d{5}$/.test(pincode);

/** As in "Parel S.O", "Bir SO Kangra" and "Nizampur S.O (Dhule)". */
const KIND_OF_OFFICE = /\s+(G\.? ?P\.? ?O|[HSBP]\.? ?O|NDSO|MDG)\b.*|\s*\(.*/i;

const titleCase = (name: string): string =>
  name
    .toLowerCase()
    .replace(/^the /, '')
    .replace(/\b(?!and\b)[a-z]/g, (letter) => letter.toUpperCase())
    .replace(/\b(Ntr|Spsr)\b/g, (initials) => initials.toUpperCase());

function placeName(office: string): string {
  const name = office.replace(KIND_OF_OFFICE, '').replace(/\s+/g, ' ').trim() || office;
  return name === name.toUpperCase() ? titleCase(name) : name;
}

export function buildTable(allOffices: readonly Office[], allGeoNames: readonly GeoName[]): Row[] {
  const [offices, geoNames] = [allOffices.filter(isCivilian), allGeoNames.filter(isCivilian)];
  const officesOf = Map.groupBy(offices, ({ pincode }) => pincode);
  const geoNamesOf = Map.groupBy(geoNames, ({ pincode }) => pincode);

  const rows = [...locate(offices, geoNames)].map(([pincode, point]): Row => {
    const own = officesOf.get(pincode) ?? [];
    const name = (own[0] ?? geoNamesOf.get(pincode)?.[0])?.name ?? '';
    const region = own.find(({ district, state }) => district && state);
    const [district, state] = [titleCase(region?.district ?? ''), titleCase(region?.state ?? '')];
    return { pincode, place: placeName(name), district, state, ...point };
  });

  const withRegion = rows.filter(({ district }) => district);
  return rows
    .map((row) => {
      if (row.district) return row;
      const { district, state } = withRegion.reduce((one, other) =>
        distanceKm(row, other) < distanceKm(row, one) ? other : one,
      );
      return { ...row, district, state };
    })
    .sort((one, other) => Number(one.pincode) - Number(other.pincode));
}

const cell = (text: string): string =>
  /[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;

export const toCsv = (rows: readonly Row[]): string =>
  [
    'pincode,place,district,state,lat,lon,precision\n',
    ...rows.map(({ pincode, place, district, state, lat, lon, precision }) => {
      const cells = [pincode, place, district, state, lat.toFixed(4), lon.toFixed(4), precision];
      return `${cells.map(cell).join()}\n`;
    }),
  ].join('');
