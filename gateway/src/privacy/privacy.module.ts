import { Module } from '@nestjs/common';
import { MemberExportService } from './member-export.service.js';

@Module({
  providers: [MemberExportService],
  exports: [MemberExportService],
})
export class PrivacyModule {}
