import { Module } from '@nestjs/common';
import { QueueModule } from '../queue/queue.module.js';
import { provideTemplates } from '../templates/template-registry.js';
import { GuestNoticesController } from './guest-notices.controller.js';
import { guestTemplates } from './guest.templates.js';

@Module({
  imports: [QueueModule],
  controllers: [GuestNoticesController],
  providers: [provideTemplates(guestTemplates)],
})
export class GuestsModule {}
