import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { AttemptLimiterModule } from '@veersetu/platform/limits/attempt-limiter';
import { accountModel } from './account.schema.js';
import { AccountsController } from './accounts.controller.js';
import { AccountsMemberData } from './accounts.member-data.js';
import { AccountsService } from './accounts.service.js';
import { AccountsSettings } from './accounts.settings.js';
import { GeneratedAccountsController } from './generated-accounts.controller.js';

@Module({
  imports: [AttemptLimiterModule, MongooseModule.forFeature([accountModel])],
  controllers: [AccountsController, GeneratedAccountsController],
  providers: [AccountsService, AccountsSettings, AccountsMemberData],
  exports: [AccountsService, AccountsSettings],
})
export class AccountsModule {}
