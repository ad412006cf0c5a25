import { defineService } from '@veersetu/platform/boot/define-service';
import { allowAccountsWithoutEmail } from './accounts/accounts.migration.js';
import { AccountsModule } from './accounts/accounts.module.js';
import { AuditModule } from './audit/audit.module.js';
import { CodesModule } from './codes/codes.module.js';
import { ContactsModule } from './contacts/contacts.module.js';
import { EmailChangeModule } from './email-change/email-change.module.js';
import { ApiKeysModule } from './keys/api-keys.module.js';
import { LinksModule } from './links/links.module.js';
import { MembersModule } from './members/members.module.js';
import { OperatorModule } from './operator/operator.module.js';
import { PasswordsModule } from './passwords/passwords.module.js';
import { PrivacyModule } from './privacy/privacy.module.js';
import { SecondFactorModule } from './second-factor/second-factor.module.js';
import { SessionsModule } from './sessions/sessions.module.js';
import { SignInModule } from './sign-in/sign-in.module.js';

export const authApp = defineService({
  name: 'auth',
  modules: [
    AccountsModule,
    SignInModule,
    SessionsModule,
    CodesModule,
    LinksModule,
    PasswordsModule,
    EmailChangeModule,
    ContactsModule,
    SecondFactorModule,
    ApiKeysModule,
    MembersModule,
    OperatorModule,
    AuditModule,
    PrivacyModule,
  ],
  migrations: [allowAccountsWithoutEmail],
});
