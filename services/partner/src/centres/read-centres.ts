import type { TableOptions, TableReport } from '@veersetu/contracts/tables';
import { loadPlaces, loadTowns } from '@veersetu/directories/load-places';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { comparable, type Parser, tidyCode } from '@veersetu/domain/input/text';
import { cityOf } from '@veersetu/domain/places/city';
import type { Place } from '@veersetu/domain/places/directory';
import { distanceKm, type Point } from '@veersetu/domain/places/distance';
import { parseOffered, readPincode, within } from '@veersetu/domain/spreadsheets/cells';
import { RowReader } from '@veersetu/domain/spreadsheets/row-reader';
import { readTable } from '@veersetu/platform/files/read-table';
import type { Centre } from './centre-list.schema.js';
import { idOf } from './centre-names.js';
import { readLocation } from './read-location.js';

/** India has under 5,000 centres. Twice that still fits in one MongoDB document. */
const MAX_CENTRES = 10_000;
const INDIA = { lat: [6, 38], lon: [68, 98] } as const;
const ALWAYS_OPEN = /^24 ?([x*/] ?7|hrs?\.?|hours)$/i;
/** The government's directory has coordinates in the wrong district, or the wrong state. */
const FARTHEST_FROM_PINCODE_KM = 50;

const asNumber: Parser<number> = (typed) => Number(tidyCode(typed).replace(',', '.'));

function readPoint(reader: RowReader, listed: Place | undefined): Point | null {
  const [lat, lon] = [reader.read('lat', asNumber) ?? 0, reader.read('lon', asNumber) ?? 0];
  if (lat === 0 && lon === 0) return null;
  const isWithin = (degrees: number, [least, most]: readonly [number, number]): boolean =>
    degrees >= least && degrees <= most;
  if (!isWithin(lat, INDIA.lat) || !isWithin(lon, INDIA.lon)) {
    return reader.remark('lat', 'coordinates', reader.text('lat', 'lon'));
  }
  return listed && distanceKm(listed, { lat, lon }) > FARTHEST_FROM_PINCODE_KM
    ? null
    : { lat, lon };
}

function readCentre(reader: RowReader): Centre | null {
  const name = reader.name(MAX_LENGTH.address);
  if (!name) return null;
  const text = (meaning: 'category' | 'hours' | 'phone'): string | null =>
    reader.read(meaning, (typed) =>
      /^0+$/.test(typed) ? undefined : within(MAX_LENGTH.address)(typed),
    );
  const { pinCode, city, state, towns } = readLocation(reader, loadTowns());
  const listed = loadPlaces().find(pinCode ?? '');
  const point = readPoint(reader, listed);
  const place = listed ?? towns[0];
  if (!pinCode && !city && !point && !place) return reader.leaveOut(null, 'noPlace');

  // What the row's own columns say comes first, so that ids stay as the first release made them.
  const given =
    reader.read('pincode', readPincode) ?? city ?? (point ? '' : (pinCode ?? place?.pincode));
  return {
    id: idOf(name, given ?? ''),
    name,
    category: text('category'),
    address: reader.read('address', within(MAX_LENGTH.note), 'tooLong') ?? '',
    city: city ?? (place ? cityOf(place) : ''),
    state: state ?? place?.state ?? '',
    pinCode,
    lat: point?.lat ?? null,
    lon: point?.lon ?? null,
    components: reader.read('components', parseOffered, 'yesNo'),
    apheresis: reader.read('apheresis', parseOffered, 'yesNo'),
    hours: text('hours')?.replace(ALWAYS_OPEN, '24x7') ?? null,
    // A spreadsheet may have taken it for an amount, and the last zero would be dialled.
    phone: text('phone')?.replace(/(?<=^\d{8,})\.0+$/, '') ?? null,
  };
}

/** Rows with the same name, pincode and address are one centre, and the first of them counts. */
export async function readCentres(
  file: Buffer,
  options?: TableOptions,
): Promise<TableReport & { centres: Centre[] }> {
  const { rows, ...table } = await readTable(
    file,
    { kind: 'centres', maxRows: MAX_CENTRES },
    options,
  );
  const readers = rows.map((row) => new RowReader(row));
  const centres = new Map<string, Centre>();
  for (const centre of readers.flatMap((reader) => readCentre(reader) ?? [])) {
    const namesake = centres.get(centre.id);
    if (namesake && comparable(namesake.address) !== comparable(centre.address)) {
      centre.id = idOf(centre.id, centre.address);
    }
    if (!centres.has(centre.id)) centres.set(centre.id, centre);
  }
  return { ...table, centres: [...centres.values()], remarks: readers.flatMap((it) => it.remarks) };
}
