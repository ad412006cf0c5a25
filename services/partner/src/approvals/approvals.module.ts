import { Module } from '@nestjs/common';
import { ApplicationsModule } from '../applications/applications.module.js';
import { CampsModule } from '../camps/camps.module.js';
import { PartnersModule } from '../partners/partners.module.js';
import { ApplicationStatusController } from './application-status.controller.js';
import { ApplicationPresenter } from './application.presenter.js';
import { ApplicationsController } from './applications.controller.js';
import { ApprovalsMemberData } from './approvals.member-data.js';
import { DecisionsController } from './decisions.controller.js';
import { DecisionsService } from './decisions.service.js';

@Module({
  imports: [ApplicationsModule, PartnersModule, CampsModule],
  controllers: [ApplicationsController, DecisionsController, ApplicationStatusController],
  providers: [DecisionsService, ApplicationPresenter, ApprovalsMemberData],
})
export class ApprovalsModule {}
