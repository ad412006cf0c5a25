import { Module } from '@nestjs/common';
import { QueueModule } from '../queue/queue.module.js';
import { provideTemplates } from '../templates/template-registry.js';
import { AccountNoticesController } from './account-notices.controller.js';
import { accountTemplates } from './account.templates.js';

@Module({
  imports: [QueueModule],
  controllers: [AccountNoticesController],
  providers: [provideTemplates(accountTemplates)],
})
export class AccountsModule {}
