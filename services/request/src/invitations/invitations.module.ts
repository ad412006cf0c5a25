import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { DonationsModule } from '../donations/donations.module.js';
import { DonorsModule } from '../donors/donors.module.js';
import { RequestsModule } from '../requests/requests.module.js';
import { ConsentController } from './consent.controller.js';
import { DonorImportsService } from './donor-imports.service.js';
import { ImportPlannerService } from './import-planner.service.js';
import { ImportsController } from './imports.controller.js';
import { InvitationMailsWorker } from './invitation-mails.worker.js';
import { donorImportModel, invitationModel } from './invitation.schema.js';
import { InvitationSettings } from './invitation.settings.js';
import { InvitationsMemberData } from './invitations.member-data.js';
import { InvitationsService } from './invitations.service.js';

/** Invites an organization's past donors to join. */
@Module({
  imports: [
    DonationsModule,
    DonorsModule,
    RequestsModule,
    MongooseModule.forFeature([donorImportModel, invitationModel]),
  ],
  controllers: [ImportsController, ConsentController],
  providers: [
    DonorImportsService,
    InvitationsService,
    ImportPlannerService,
    InvitationMailsWorker,
    InvitationSettings,
    InvitationsMemberData,
  ],
  exports: [DonorImportsService],
})
export class InvitationsModule {}
