import type { TownFinder } from '@veersetu/directories/town-finder';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import type { Place } from '@veersetu/domain/places/directory';
import { within } from '@veersetu/domain/spreadsheets/cells';
import type { RowReader } from '@veersetu/domain/spreadsheets/row-reader';

const DISTRICT_LABEL = /\bdist(rict|t)?\b[.:\s-]*/i;
const LAST_PARTS = 3;

/** Where a row of a directory says that it is. */
export interface Location {
  pinCode: string | null;
  city: string | null;
  state: string | null;
  /** The listed places that its district or town may be, the likeliest first. */
  towns: Place[];
}

/** An address ends with its town or district. Towns share names, so one that could be in two states is none. */
function townsInAddress(address: string, state: string, townFinder: TownFinder): Place[] {
  const parts = address
    .split(/,|(?=\bdist)/i)
    .slice(-LAST_PARTS)
    .reverse();
  for (const part of parts) {
    const towns = townFinder.named(part.replace(DISTRICT_LABEL, '').replace(/\d/g, ''), state);
    const districts = towns.filter(({ isDistrict }) => isDistrict);
    const places = (districts.length > 0 ? districts : towns).map(({ place }) => place);
    if (new Set(places.map((place) => place.state)).size === 1) return places;
  }
  return [];
}

/** The government's directories write 0 for what they lack. */
export function readLocation(reader: RowReader, townFinder: TownFinder): Location {
  const [city = null, district = null, state = null] = (['city', 'district', 'state'] as const).map(
    (meaning) =>
      reader.text(meaning) === '0'
        ? null
        : reader.read(meaning, within(MAX_LENGTH.place), 'tooLong'),
  );
  const named = [city, district].flatMap((name) =>
    name ? townFinder.named(name, state ?? '') : [],
  );
  const towns = named
    .sort((one, other) => Number(other.isDistrict) - Number(one.isDistrict))
    .map(({ place }) => place);
  return {
    pinCode: reader.pincode(),
    city: city ?? district,
    state,
    towns:
      towns.length > 0 ? towns : townsInAddress(reader.text('address'), state ?? '', townFinder),
  };
}
