import { Module } from '@nestjs/common';
import { FilingModule } from '../filing/filing.module.js';
import { RapidPassModule } from '../rapidpass/rapidpass.module.js';
import { RequestsModule } from '../requests/requests.module.js';
import { ConsoleRequestsController } from './console-requests.controller.js';
import { MemberRecordsController } from './member-records.controller.js';
import { FiguresController } from './figures.controller.js';

/** The administrators' view of requests and members. */
@Module({
  imports: [RequestsModule, FilingModule, RapidPassModule],
  controllers: [FiguresController, ConsoleRequestsController, MemberRecordsController],
})
export class ConsoleModule {}
