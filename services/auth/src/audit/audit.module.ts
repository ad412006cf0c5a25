import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { KnownPartnersModule } from '@veersetu/directories/known-partners';
import { AccountsModule } from '../accounts/accounts.module.js';
import { auditEntryModel } from './audit-entry.schema.js';
import { AuditLogController } from './audit-log.controller.js';
import { AuditMemberData } from './audit.member-data.js';
import { formerAdministratorModel } from './former-administrator.schema.js';

@Module({
  imports: [
    AccountsModule,
    KnownPartnersModule,
    MongooseModule.forFeature([auditEntryModel, formerAdministratorModel]),
  ],
  controllers: [AuditLogController],
  providers: [AuditMemberData],
})
export class AuditModule {}
