import { Module } from '@nestjs/common';
import { QueueModule } from '../queue/queue.module.js';
import { provideTemplates } from '../templates/template-registry.js';
import { donationTemplates } from './donation.templates.js';
import { DonorNoticesController } from './donor-notices.controller.js';
import { pledgeTemplates } from './pledge.templates.js';

@Module({
  imports: [QueueModule],
  controllers: [DonorNoticesController],
  providers: [provideTemplates(pledgeTemplates), provideTemplates(donationTemplates)],
})
export class DonorsModule {}
