import { Module } from '@nestjs/common';
import { QueueModule } from '../queue/queue.module.js';
import { provideTemplates } from '../templates/template-registry.js';
import { ConsoleNoticesController } from './console-notices.controller.js';
import { consoleTemplates } from './console.templates.js';

@Module({
  imports: [QueueModule],
  controllers: [ConsoleNoticesController],
  providers: [provideTemplates(consoleTemplates)],
})
export class ConsoleModule {}
