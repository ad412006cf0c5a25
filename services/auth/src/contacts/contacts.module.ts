import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { CodesModule } from '../codes/codes.module.js';
import { PrivacyModule } from '../privacy/privacy.module.js';
import { ProofsModule } from '../proofs/proofs.module.js';
import { SecondFactorModule } from '../second-factor/second-factor.module.js';
import { SessionsModule } from '../sessions/sessions.module.js';
import { ContactsController } from './contacts.controller.js';
import { ContactsService } from './contacts.service.js';
import { JoiningService } from './joining.service.js';

@Module({
  imports: [
    AccountsModule,
    CodesModule,
    PrivacyModule,
    ProofsModule,
    SecondFactorModule,
    SessionsModule,
  ],
  controllers: [ContactsController],
  providers: [ContactsService, JoiningService],
})
export class ContactsModule {}
