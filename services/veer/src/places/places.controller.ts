import { Controller } from '@nestjs/common';
import { cityOf } from '@veersetu/domain/places/city';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { Handles, type Incoming, type Result } from '@veersetu/platform/calls/handles';

@Controller()
export class PlacesController {
  constructor(private readonly placeDirectory: PlaceDirectory) {}

  @Handles('getPlace')
  get({ input }: Incoming<'getPlace'>): Result<'getPlace'> {
    const place = this.placeDirectory.find(input.pinCode);
    return { place: place ? { ...place, city: cityOf(place) } : null };
  }
}
