import { Module } from '@nestjs/common';
import { AttendeesModule } from '../attendees/attendees.module.js';
import { CentresModule } from '../centres/centres.module.js';
import { CheckInModule } from '../check-in/check-in.module.js';
import { PartnersModule } from '../partners/partners.module.js';
import { CentreDetailsController } from './centre-details.controller.js';
import { CounterController } from './counter.controller.js';
import { CounterPolicy } from './counter.policy.js';
import { CounterPresenter } from './counter.presenter.js';
import { CounterService } from './counter.service.js';

/** A blood centre's own side: what it tells donors, and its counter, which is the camp's desk with another list. */
@Module({
  imports: [PartnersModule, CentresModule, AttendeesModule, CheckInModule],
  controllers: [CounterController, CentreDetailsController],
  providers: [CounterPolicy, CounterService, CounterPresenter],
})
export class CounterModule {}
