import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { AttemptLimiterModule } from '@veersetu/platform/limits/attempt-limiter';
import { AlertsModule } from '../alerts/alerts.module.js';
import { DonorsModule } from '../donors/donors.module.js';
import { FilingModule } from '../filing/filing.module.js';
import { FormsModule } from '../forms/forms.module.js';
import { RequestsModule } from '../requests/requests.module.js';
import { CarersService } from './carers.service.js';
import { CirclePresenter } from './circle.presenter.js';
import { circleModel } from './circle.schema.js';
import { CirclesController } from './circles.controller.js';
import { CirclesMemberData } from './circles.member-data.js';
import { CirclesService } from './circles.service.js';
import { CirclesWorker } from './circles.worker.js';
import { MembershipsService } from './memberships.service.js';
import { RotationService } from './rotation.service.js';
import { TurnsService } from './turns.service.js';

/** Donors who take turns for one patient. */
@Module({
  imports: [
    RequestsModule,
    FilingModule,
    FormsModule,
    DonorsModule,
    AlertsModule,
    AttemptLimiterModule,
    PlaceDirectoryModule,
    MongooseModule.forFeature([circleModel]),
  ],
  controllers: [CirclesController],
  providers: [
    CirclesService,
    CarersService,
    MembershipsService,
    TurnsService,
    RotationService,
    CirclePresenter,
    CirclesWorker,
    CirclesMemberData,
  ],
})
export class CirclesModule {}
