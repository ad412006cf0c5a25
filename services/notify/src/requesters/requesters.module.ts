import { Module } from '@nestjs/common';
import { QueueModule } from '../queue/queue.module.js';
import { provideTemplates } from '../templates/template-registry.js';
import { CaseNoticesController } from './case-notices.controller.js';
import { CaseRecipientsService } from './case-recipients.service.js';
import { caseTemplates } from './case.templates.js';
import { RequesterNoticesController } from './requester-notices.controller.js';
import { requesterTemplates } from './requester.templates.js';

@Module({
  imports: [QueueModule],
  controllers: [RequesterNoticesController, CaseNoticesController],
  providers: [
    CaseRecipientsService,
    provideTemplates(requesterTemplates),
    provideTemplates(caseTemplates),
  ],
  exports: [CaseRecipientsService],
})
export class RequestersModule {}
