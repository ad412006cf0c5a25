import { Module } from '@nestjs/common';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { PlacesController } from './places.controller.js';

@Module({
  imports: [PlaceDirectoryModule],
  controllers: [PlacesController],
})
export class PlacesModule {}
