import { Module } from '@nestjs/common';
import { QueueModule } from '../queue/queue.module.js';
import { provideTemplates } from '../templates/template-registry.js';
import { StaffNoticesController } from './staff-notices.controller.js';
import { staffTemplates } from './staff.templates.js';

@Module({
  imports: [QueueModule],
  controllers: [StaffNoticesController],
  providers: [provideTemplates(staffTemplates)],
})
export class StaffModule {}
