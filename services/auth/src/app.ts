import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { defineService } from '@veersetu/platform/boot/define-service';
import { AttemptLimiterModule } from '@veersetu/platform/limits/attempt-limiter';
import { KnownPartnersModule } from '@veersetu/directories/known-partners';
import { accountModel } from './accounts/account.schema.js';
import { AccountsController } from './accounts/accounts.controller.js';
import { Accounts } from './accounts/accounts.js';
import { OperatorController } from './accounts/operator.controller.js';
import { AccountSettings } from './accounts/settings.js';
import { auditEntryModel } from './audit/audit-entry.schema.js';
import { AuditLogController } from './audit/audit-log.controller.js';
import { CodesController } from './codes/codes.controller.js';
import { signInCodeModel } from './codes/sign-in-code.schema.js';
import { SignInCodes } from './codes/sign-in-codes.js';
import { apiKeyModel } from './keys/api-key.schema.js';
import { ApiKeysController } from './keys/api-keys.controller.js';
import { ApiKeys } from './keys/api-keys.js';
import { knownPlaceModel, KnownPlaces } from './limits/known-places.js';
import { PasswordGuesses } from './limits/password-guesses.js';
import { ResetMails } from './limits/reset-mails.js';
import { EmailChangeController } from './links/email-change.controller.js';
import { formerAddressModel, FormerAddresses } from './links/former-addresses.js';
import { linkModel } from './links/link.schema.js';
import { Links } from './links/links.js';
import { PasswordController } from './links/password.controller.js';
import { MembersController } from './members/members.controller.js';
import { erasureModel, Erasures } from './privacy/erasures.js';
import { PrivacyController } from './privacy/privacy.controller.js';
import { Attempts } from './proofs/attempts.js';
import { Proofs } from './proofs/proofs.js';
import { SecondFactorController } from './second-factor/second-factor.controller.js';
import { secondFactorModel } from './second-factor/second-factor.schema.js';
import { SecondFactors } from './second-factor/second-factors.js';
import { SecondFactorSettings } from './second-factor/settings.js';
import { DevicesController } from './sessions/devices.controller.js';
import { sessionModel } from './sessions/session.schema.js';
import { SessionsController } from './sessions/sessions.controller.js';
import { Sessions } from './sessions/sessions.js';

@Module({
  imports: [
    KnownPartnersModule,
    AttemptLimiterModule,
    MongooseModule.forFeature([
      apiKeyModel,
      accountModel,
      auditEntryModel,
      linkModel,
      sessionModel,
      signInCodeModel,
      ...[erasureModel, secondFactorModel, knownPlaceModel, formerAddressModel],
    ]),
  ],
  controllers: [
    AccountsController,
    OperatorController,
    MembersController,
    AuditLogController,
    PasswordController,
    EmailChangeController,
    SessionsController,
    CodesController,
    ApiKeysController,
    ...[PrivacyController, DevicesController, SecondFactorController],
  ],
  providers: [
    ApiKeys,
    Accounts,
    Links,
    Sessions,
    SignInCodes,
    ...[Erasures, Proofs, SecondFactors, SecondFactorSettings],
    ...[KnownPlaces, PasswordGuesses, ResetMails],
    ...[AccountSettings, Attempts, FormerAddresses],
  ],
})
class AuthModule {}

export const authApp = defineService({ name: 'auth', modules: [AuthModule] });
