import { defineService } from '@veersetu/platform/boot/define-service';
import { MemberDataModule } from '@veersetu/platform/privacy/member-data.module';
import { AbuseModule } from './abuse/abuse.module.js';
import { AccountsModule } from './accounts/accounts.module.js';
import { AlertsModule } from './alerts/alerts.module.js';
import { ApplicationsModule } from './applications/applications.module.js';
import { BudgetModule } from './budget/budget.module.js';
import { CampsModule } from './camps/camps.module.js';
import { CentresModule } from './centres/centres.module.js';
import { ChannelsModule } from './channels/channels.module.js';
import { ChatModule } from './chat/chat.module.js';
import { CirclesModule } from './circles/circles.module.js';
import { ConsoleModule } from './console/console.module.js';
import { DonorsModule } from './donors/donors.module.js';
import { FailuresModule } from './failures/failures.module.js';
import { GuestsModule } from './guests/guests.module.js';
import { MailModule } from './mail/mail.module.js';
import { MessagesModule } from './messages/messages.module.js';
import { PushModule } from './push/push.module.js';
import { RequestersModule } from './requesters/requesters.module.js';
import { SmsModule } from './sms/sms.module.js';
import { StaffModule } from './staff/staff.module.js';
import { WebhooksModule } from './webhooks/webhooks.module.js';
import { WhatsAppModule } from './whatsapp/whatsapp.module.js';

export const notifyApp = defineService({
  name: 'notify',
  modules: [
    // What is said, by feature.
    AccountsModule,
    AlertsModule,
    ChatModule,
    RequestersModule,
    DonorsModule,
    CirclesModule,
    CampsModule,
    CentresModule,
    ApplicationsModule,
    StaffModule,
    GuestsModule,
    AbuseModule,
    MessagesModule,
    ConsoleModule,
    // How it is sent.
    MailModule,
    PushModule,
    SmsModule,
    WhatsAppModule,
    BudgetModule,
    ChannelsModule,
    FailuresModule,
    WebhooksModule,
    MemberDataModule.for('notify'),
  ],
});
