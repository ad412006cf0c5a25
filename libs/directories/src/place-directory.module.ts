import { Module } from '@nestjs/common';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { loadPlaces, loadTowns } from './load-places.js';
import { TownFinder } from './town-finder.js';

/** For the features that need the pincode directory, which takes a moment to read. */
@Module({
  providers: [
    { provide: PlaceDirectory, useFactory: loadPlaces },
    { provide: TownFinder, useFactory: loadTowns },
  ],
  exports: [PlaceDirectory, TownFinder],
})
export class PlaceDirectoryModule {}
