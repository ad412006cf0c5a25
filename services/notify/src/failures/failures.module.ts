import { Module } from '@nestjs/common';
import { DeliveriesModule } from '../deliveries/deliveries.module.js';
import { MailModule } from '../mail/mail.module.js';
import { QueueModule } from '../queue/queue.module.js';
import { provideTemplates } from '../templates/template-registry.js';
import { FailureNoticesController } from './failure-notices.controller.js';
import { failureTemplates } from './failure.templates.js';
import { FailuresController } from './failures.controller.js';

@Module({
  imports: [DeliveriesModule, MailModule, QueueModule],
  controllers: [FailuresController, FailureNoticesController],
  providers: [provideTemplates(failureTemplates)],
})
export class FailuresModule {}
