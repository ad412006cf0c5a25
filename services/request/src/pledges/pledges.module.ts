import { Module } from '@nestjs/common';
import { AbuseModule } from '../abuse/abuse.module.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { DonorsModule } from '../donors/donors.module.js';
import { RequestsModule } from '../requests/requests.module.js';
import { PledgesController } from './pledges.controller.js';
import { PledgesMemberData } from './pledges.member-data.js';
import { PledgesService } from './pledges.service.js';

/** A donor's yes and no. */
@Module({
  imports: [RequestsModule, DonorsModule, AlertsModule, AbuseModule],
  controllers: [PledgesController],
  providers: [PledgesService, PledgesMemberData],
})
export class PledgesModule {}
