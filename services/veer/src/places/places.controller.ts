import { Controller } from '@nestjs/common';
import { TownFinder } from '@veersetu/directories/town-finder';
import { cityOf } from '@veersetu/domain/places/city';
import { type Place, PlaceDirectory } from '@veersetu/domain/places/directory';
import { Handles, type Incoming, type Result } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';

const SUGGESTIONS = 8;

@Controller()
export class PlacesController {
  constructor(
    private readonly placeDirectory: PlaceDirectory,
    private readonly townFinder: TownFinder,
  ) {}

  @Handles('findPlaces')
  find({ input }: Incoming<'findPlaces'>): Result<'findPlaces'> {
    const items = this.townsFor(input).map(({ name, place }) => ({
      name,
      pinCode: place.pincode,
      city: cityOf(place),
      state: place.state,
    }));
    return { items, total: items.length };
  }

  @Handles('getPlace')
  get({ input }: Incoming<'getPlace'>): Result<'getPlace'> {
    const place = this.placeDirectory.find(input.pinCode);
    return { place: place ? { ...place, city: cityOf(place) } : null };
  }

  private townsFor({
    q,
    lat,
    lon,
  }: Incoming<'findPlaces'>['input']): { name: string; place: Place }[] {
    if (q) return this.townFinder.search(q, SUGGESTIONS);
    if (lat === undefined || lon === undefined) {
      throw new Problem('INVALID_INPUT', { message: 'Give `q`, or both `lat` and `lon`.' });
    }
    const place = this.townFinder.nearest({ lat, lon });
    return place ? [{ name: place.name, place }] : [];
  }
}
