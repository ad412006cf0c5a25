import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { AttemptLimiterModule } from '@veersetu/platform/limits/attempt-limiter';
import { AbuseModule } from '../abuse/abuse.module.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { DeferralsModule } from '../deferrals/deferrals.module.js';
import { DonorsModule } from '../donors/donors.module.js';
import { RequestsModule } from '../requests/requests.module.js';
import { answerTokenModel } from './answer-token.schema.js';
import { AnswerTokensController } from './answer-tokens.controller.js';
import { AnswerTokensService } from './answer-tokens.service.js';
import { OffersService } from './offers.service.js';
import { PledgesController } from './pledges.controller.js';
import { PledgesMemberData } from './pledges.member-data.js';
import { PledgesService } from './pledges.service.js';

/** A donor's yes and no. */
@Module({
  imports: [
    RequestsModule,
    DonorsModule,
    AlertsModule,
    AbuseModule,
    DeferralsModule,
    AttemptLimiterModule,
    MongooseModule.forFeature([answerTokenModel]),
  ],
  controllers: [PledgesController, AnswerTokensController],
  providers: [PledgesService, OffersService, AnswerTokensService, PledgesMemberData],
  exports: [PledgesService],
})
export class PledgesModule {}
