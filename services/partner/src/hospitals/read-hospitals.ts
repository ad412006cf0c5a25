import type { TableOptions, TableReport } from '@veersetu/contracts/tables';
import { loadPlaces, loadTowns } from '@veersetu/directories/load-places';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { comparable } from '@veersetu/domain/input/text';
import { cityOf } from '@veersetu/domain/places/city';
import type { Place } from '@veersetu/domain/places/directory';
import { distanceKm } from '@veersetu/domain/places/distance';
import { RowReader } from '@veersetu/domain/spreadsheets/row-reader';
import { readTable } from '@veersetu/platform/files/read-table';
import { readLocation } from '../centres/read-location.js';
import type { Hospital } from './hospital-list.schema.js';

const MAX_HOSPITALS = 50_000;
const FARTHEST_FROM_TOWN_KM = 150;

const liesAt = (place: Place, town: Place): boolean =>
  (town.district === place.district && town.state === place.state) ||
  distanceKm(town, place) <= FARTHEST_FROM_TOWN_KM;

/** A picked hospital decides which donors are asked, so a pincode that contradicts its town is not kept. */
function readHospital(reader: RowReader): Hospital | null {
  const name = reader.name(MAX_LENGTH.hospital);
  if (!name) return null;
  const { pinCode, city, towns } = readLocation(reader, loadTowns());
  const listed = pinCode ? loadPlaces().locate(pinCode) : undefined;
  const isKept =
    pinCode && listed && (towns.length === 0 || towns.some((town) => liesAt(listed, town)));
  const place = isKept ? listed : towns[0];
  if (!place) return reader.leaveOut(null, 'noPlace');
  if (pinCode && !isKept) reader.remark('pincode', 'farPincode', pinCode);
  return {
    name,
    city: city ?? cityOf(place),
    state: place.state,
    pinCode: isKept ? pinCode : place.pincode,
  };
}

/** Rows with the same name and pincode are one hospital. */
export async function readHospitals(
  file: Buffer,
  options?: TableOptions,
): Promise<TableReport & { hospitals: Hospital[] }> {
  const { rows, ...table } = await readTable(
    file,
    { kind: 'hospitals', maxRows: MAX_HOSPITALS },
    options,
  );
  const readers = rows.map((row) => new RowReader(row));
  const read = readers.flatMap((reader) => readHospital(reader) ?? []);
  const alike = Map.groupBy(read, ({ name, pinCode }) => `${pinCode} ${comparable(name)}`);
  const hospitals = [...alike.values()].flatMap(([first]) => first ?? []);
  return { ...table, hospitals, remarks: readers.flatMap((it) => it.remarks) };
}
