import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { AttemptLimiterModule } from '@veersetu/platform/limits/attempt-limiter';
import { AccountPresenter } from './account.presenter.js';
import { accountModel } from './account.schema.js';
import { AccountsController } from './accounts.controller.js';
import { AccountsMemberData } from './accounts.member-data.js';
import { AccountsService } from './accounts.service.js';
import { AccountsSettings } from './accounts.settings.js';
import { GeneratedAccountsController } from './generated-accounts.controller.js';
import { suspendedContactModel } from './suspended-contact.schema.js';
import { SuspendedContactsService } from './suspended-contacts.service.js';
import { AccountFragmentsWorker } from './account-fragments.worker.js';

@Module({
  imports: [AttemptLimiterModule, MongooseModule.forFeature([accountModel, suspendedContactModel])],
  controllers: [AccountsController, GeneratedAccountsController],
  providers: [
    AccountFragmentsWorker,
    AccountsService,
    AccountPresenter,
    SuspendedContactsService,
    AccountsSettings,
    AccountsMemberData,
  ],
  exports: [AccountsService, AccountPresenter, SuspendedContactsService, AccountsSettings],
})
export class AccountsModule {}
