import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { AttemptLimiterModule } from '@veersetu/platform/limits/attempt-limiter';
import { FilingModule } from '../filing/filing.module.js';
import { RequestsModule } from '../requests/requests.module.js';
import { GroupVerificationController } from './group-verification.controller.js';
import { RapidPassController } from './rapidpass.controller.js';
import { RapidPassMemberData } from './rapidpass.member-data.js';
import { rapidPassModel } from './rapidpass.schema.js';
import { RapidPassService } from './rapidpass.service.js';

/** The fast lane for a donor who already knows of a need. */
@Module({
  imports: [
    RequestsModule,
    FilingModule,
    AttemptLimiterModule,
    PlaceDirectoryModule,
    MongooseModule.forFeature([rapidPassModel]),
  ],
  controllers: [RapidPassController, GroupVerificationController],
  providers: [RapidPassService, RapidPassMemberData],
  exports: [RapidPassService],
})
export class RapidPassModule {}
