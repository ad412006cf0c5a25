import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { AccountsModule } from '../accounts/accounts.module.js';
import { linkModel } from './link.schema.js';
import { LinksController } from './links.controller.js';
import { LinksMemberData } from './links.member-data.js';
import { LinksService } from './links.service.js';

@Module({
  imports: [AccountsModule, MongooseModule.forFeature([linkModel])],
  controllers: [LinksController],
  providers: [LinksService, LinksMemberData],
  exports: [LinksService],
})
export class LinksModule {}
