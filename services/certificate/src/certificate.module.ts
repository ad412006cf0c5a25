import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { certificateModel } from './certificates/certificate.schema.js';
import { CertificatesController } from './certificates/certificates.controller.js';
import { CertificatesService } from './certificates/certificates.service.js';
import { IssuingWorker } from './certificates/issuing.worker.js';
import { VerificationController } from './verification/verification.controller.js';

@Module({
  imports: [MongooseModule.forFeature([certificateModel])],
  controllers: [CertificatesController, VerificationController],
  providers: [CertificatesService, IssuingWorker],
})
export class CertificateModule {}
