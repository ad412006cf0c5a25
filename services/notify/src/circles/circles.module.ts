import { Module } from '@nestjs/common';
import { QueueModule } from '../queue/queue.module.js';
import { provideTemplates } from '../templates/template-registry.js';
import { CircleNoticesController } from './circle-notices.controller.js';
import { circleTemplates } from './circle.templates.js';

@Module({
  imports: [QueueModule],
  controllers: [CircleNoticesController],
  providers: [provideTemplates(circleTemplates)],
})
export class CirclesModule {}
