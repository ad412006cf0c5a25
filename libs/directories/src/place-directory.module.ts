import { Module } from '@nestjs/common';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { loadPlaces } from './load-places.js';

/** For the features that need the pincode directory, which takes a moment to read. */
@Module({
  providers: [{ provide: PlaceDirectory, useFactory: loadPlaces }],
  exports: [PlaceDirectory],
})
export class PlaceDirectoryModule {}
