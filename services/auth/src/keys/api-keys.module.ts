import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { KnownPartnersModule } from '@veersetu/directories/known-partners';
import { AccountsModule } from '../accounts/accounts.module.js';
import { apiKeyModel } from './api-key.schema.js';
import { ApiKeysController } from './api-keys.controller.js';
import { ApiKeysService } from './api-keys.service.js';

@Module({
  imports: [AccountsModule, KnownPartnersModule, MongooseModule.forFeature([apiKeyModel])],
  controllers: [ApiKeysController],
  providers: [ApiKeysService],
  exports: [ApiKeysService],
})
export class ApiKeysModule {}
