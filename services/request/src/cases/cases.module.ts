import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { KnownPartnersModule } from '@veersetu/directories/known-partners';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { RequestsModule } from '../requests/requests.module.js';
import { CaseEventsController } from './case-events.controller.js';
import { caseNoteModel } from './case-note.schema.js';
import { CaseNotesService } from './case-notes.service.js';
import { CasesController } from './cases.controller.js';
import { CasesMemberData } from './cases.member-data.js';
import { CasesService } from './cases.service.js';
import { familyLinkModel } from './family-link.schema.js';
import { FamilyLinksService } from './family-links.service.js';
import { GeneratedCasesController } from './generated-cases.controller.js';
import { IntakeService } from './intake.service.js';

/** An organization's desk: its table of cases, their owners and notes, and the family's link. */
@Module({
  imports: [
    RequestsModule,
    KnownPartnersModule,
    PlaceDirectoryModule,
    MongooseModule.forFeature([caseNoteModel, familyLinkModel]),
  ],
  controllers: [CasesController, CaseEventsController, GeneratedCasesController],
  providers: [CasesService, CaseNotesService, FamilyLinksService, IntakeService, CasesMemberData],
})
export class CasesModule {}
