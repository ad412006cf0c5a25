import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { ApplicationsModule } from '../applications/applications.module.js';
import { CampsModule } from '../camps/camps.module.js';
import { CentresModule } from '../centres/centres.module.js';
import { partnerModel } from './partner.schema.js';
import { PartnersController } from './partners.controller.js';
import { PartnersMemberData } from './partners.member-data.js';
import { PartnersService } from './partners.service.js';

@Module({
  imports: [
    ApplicationsModule,
    CampsModule,
    CentresModule,
    PlaceDirectoryModule,
    MongooseModule.forFeature([partnerModel]),
  ],
  controllers: [PartnersController],
  providers: [PartnersService, PartnersMemberData],
  exports: [PartnersService],
})
export class PartnersModule {}
