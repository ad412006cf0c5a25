import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { SiteModule } from '@veersetu/directories/site.module';
import { certificateModel } from './certificate.schema.js';
import { CertificatesController } from './certificates.controller.js';
import { CertificatesService } from './certificates.service.js';
import { IssuingWorker } from './issuing.worker.js';

@Module({
  imports: [SiteModule, MongooseModule.forFeature([certificateModel])],
  controllers: [CertificatesController],
  providers: [CertificatesService, IssuingWorker],
})
export class CertificatesModule {}
