import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { AbuseModule } from '../abuse/abuse.module.js';
import { FilingModule } from '../filing/filing.module.js';
import { carriedHoldModel } from './carried-hold.schema.js';
import { CarriedHoldsController } from './carried-holds.controller.js';
import { CarriedHoldsMemberData } from './carried-holds.member-data.js';

/** Keeps erasing an account and signing up again from being a way out of a hold. */
@Module({
  imports: [AbuseModule, FilingModule, MongooseModule.forFeature([carriedHoldModel])],
  controllers: [CarriedHoldsController],
  providers: [CarriedHoldsMemberData],
})
export class CarriedHoldsModule {}
