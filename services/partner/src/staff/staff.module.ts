import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { PartnersModule } from '../partners/partners.module.js';
import { staffInvitationModel } from './staff-invitation.schema.js';
import { StaffInvitationsService } from './staff-invitations.service.js';
import { StaffController } from './staff.controller.js';
import { StaffMemberData } from './staff.member-data.js';
import { StaffPresenter } from './staff.presenter.js';
import { StaffService } from './staff.service.js';

/** Who works for a partner: inviting, confirming and removing them. */
@Module({
  imports: [PartnersModule, MongooseModule.forFeature([staffInvitationModel])],
  controllers: [StaffController],
  providers: [StaffService, StaffInvitationsService, StaffPresenter, StaffMemberData],
})
export class StaffModule {}
