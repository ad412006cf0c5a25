import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { KnownPartnersModule } from '@veersetu/directories/known-partners';
import { MemberDataModule } from '@veersetu/platform/privacy/member-data.module';
import { AccountsModule } from '../accounts/accounts.module.js';
import { ProofsModule } from '../proofs/proofs.module.js';
import { SecondFactorModule } from '../second-factor/second-factor.module.js';
import { erasureModel } from './erasure.schema.js';
import { ErasuresWorker } from './erasures.worker.js';
import { PrivacyController } from './privacy.controller.js';

@Module({
  imports: [
    AccountsModule,
    KnownPartnersModule,
    MemberDataModule.for('auth'),
    ProofsModule,
    SecondFactorModule,
    MongooseModule.forFeature([erasureModel]),
  ],
  controllers: [PrivacyController],
  providers: [ErasuresWorker],
  exports: [ErasuresWorker],
})
export class PrivacyModule {}
