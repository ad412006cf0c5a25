import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { applicationModel } from './applications/application.schema.js';
import { ApplicationsController } from './applications/applications.controller.js';
import { Applications } from './applications/applications.js';
import { DecisionsController } from './applications/decisions.controller.js';
import { Decisions } from './applications/decisions.js';
import { attendeeModel } from './attendees/attendee.schema.js';
import { Attendees } from './attendees/attendees.js';
import { CampDonationsController } from './attendees/camp-donations.controller.js';
import { DeskController } from './attendees/desk.controller.js';
import { Desk } from './attendees/desk.js';
import { CampViews } from './camps/camp-views.js';
import { campModel } from './camps/camp.schema.js';
import { CampsController } from './camps/camps.controller.js';
import { Camps } from './camps/camps.js';
import { Volunteers } from './camps/volunteers.js';
import { CentresModule } from './centres/centres.module.js';
import { partnerModel } from './partners/partner.schema.js';
import { PartnersController } from './partners/partners.controller.js';
import { Partners } from './partners/partners.js';
import { PrivacyController } from './privacy/privacy.controller.js';
import { RostersController } from './rosters/rosters.controller.js';
import { Rosters } from './rosters/rosters.js';

@Module({
  imports: [
    PlaceDirectoryModule,
    CentresModule,
    MongooseModule.forFeature([applicationModel, partnerModel, campModel, attendeeModel]),
  ],
  controllers: [
    ApplicationsController,
    DecisionsController,
    PartnersController,
    CampsController,
    DeskController,
    CampDonationsController,
    RostersController,
    PrivacyController,
  ],
  providers: [
    Applications,
    Decisions,
    Partners,
    ...[Camps, CampViews, Volunteers],
    ...[Attendees, Desk, Rosters],
  ],
})
export class PartnerModule {}
