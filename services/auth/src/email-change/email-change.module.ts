import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { AttemptLimiterModule } from '@veersetu/platform/limits/attempt-limiter';
import { AccountsModule } from '../accounts/accounts.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { LinksModule } from '../links/links.module.js';
import { ProofsModule } from '../proofs/proofs.module.js';
import { EmailChangeController } from './email-change.controller.js';
import { EmailChangeMemberData } from './email-change.member-data.js';
import { formerAddressModel } from './former-address.schema.js';
import { FormerAddressesService } from './former-addresses.service.js';

@Module({
  imports: [
    AccountsModule,
    AttemptLimiterModule,
    LimitsModule,
    LinksModule,
    ProofsModule,
    MongooseModule.forFeature([formerAddressModel]),
  ],
  controllers: [EmailChangeController],
  providers: [FormerAddressesService, EmailChangeMemberData],
})
export class EmailChangeModule {}
