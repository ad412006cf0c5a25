import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { FormsService } from './forms.service.js';

/** The hospitals' transfusion forms. */
@Module({
  imports: [DiscoveryModule],
  providers: [FormsService],
  exports: [FormsService],
})
export class FormsModule {}
