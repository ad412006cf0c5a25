import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { applicationModel } from './applications/application.schema.js';
import { ApplicationsController } from './applications/applications.controller.js';
import { Applications } from './applications/applications.js';
import { DecisionsController } from './applications/decisions.controller.js';
import { Decisions } from './applications/decisions.js';
import { CentresModule } from './centres/centres.module.js';
import { partnerModel } from './partners/partner.schema.js';
import { PartnersController } from './partners/partners.controller.js';
import { Partners } from './partners/partners.js';

@Module({
  imports: [CentresModule, MongooseModule.forFeature([applicationModel, partnerModel])],
  controllers: [ApplicationsController, DecisionsController, PartnersController],
  providers: [Applications, Decisions, Partners],
})
export class PartnerModule {}
