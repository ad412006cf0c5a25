import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { defineService } from '@veersetu/platform/boot/define-service';
import { AttemptLimiterModule } from '@veersetu/platform/limits/attempt-limiter';
import { AbuseMails } from './abuse/abuse-mails.controller.js';
import { AccountMails } from './accounts/account-mails.controller.js';
import { AlertMails } from './alerts/alert-mails.controller.js';
import { FirstAlerts, unalertedModel } from './mail/first-alerts.js';
import { ApplicationMails } from './applications/application-mails.controller.js';
import { BouncesController, usedSignatureModel } from './bounces/bounces.controller.js';
import { BounceSettings } from './bounces/settings.js';
import { ConsoleMails } from './console/console-mails.controller.js';
import { FailuresController } from './console/failures.controller.js';
import { CampMails } from './camps/camp-mails.controller.js';
import { ChannelsController } from './channels/channels.controller.js';
import { Channels } from './channels/channels.js';
import { choiceModel, pushDeviceModel } from './channels/channels.schema.js';
import { Pings } from './channels/pings.js';
import { PushServices, PushSettings } from './channels/push-services.js';
import { PushCourier } from './channels/push.worker.js';
import { SmsProvider } from './channels/sms-provider.js';
import { SmsSettings } from './channels/sms-settings.js';
import { SmsCourier } from './channels/sms.worker.js';
import { pushKeysModel, Vapid } from './channels/vapid.js';
import { CircleMails } from './circles/circle-mails.controller.js';
import { DonorMails } from './donors/donor-mails.controller.js';
import { Courier } from './mail/courier.worker.js';
import { Ledger } from './mail/ledger.js';
import { MailDelay } from './mail/mail-delay.js';
import { mailModel } from './mail/mail.schema.js';
import { Post } from './mail/post.js';
import { MailSettings } from './mail/settings.js';
import { Smtp } from './mail/smtp.js';
import { suppressionModel, Suppressions } from './mail/suppressions.js';
import { MessageMails } from './messages/message-mails.controller.js';
import { messageModel } from './messages/message.schema.js';
import { MessagesController } from './messages/messages.controller.js';
import { Messages } from './messages/messages.js';
import { PrivacyController } from './privacy/privacy.controller.js';
import { RequesterMails } from './requesters/requester-mails.controller.js';
import { WebhooksModule } from './webhooks/webhooks.module.js';
import { Desk } from './writing/desk.js';

@Module({
  imports: [
    WebhooksModule,
    AttemptLimiterModule,
    MongooseModule.forFeature([
      mailModel,
      suppressionModel,
      usedSignatureModel,
      unalertedModel,
      messageModel,
      choiceModel,
      pushDeviceModel,
      pushKeysModel,
    ]),
  ],
  controllers: [
    AccountMails,
    AlertMails,
    RequesterMails,
    DonorMails,
    ConsoleMails,
    FailuresController,
    BouncesController,
    ApplicationMails,
    MessagesController,
    MessageMails,
    CampMails,
    AbuseMails,
    ChannelsController,
    CircleMails,
    PrivacyController,
  ],
  providers: [
    MailSettings,
    BounceSettings,
    FirstAlerts,
    MailDelay,
    Post,
    Ledger,
    Courier,
    Smtp,
    Suppressions,
    Desk,
    Messages,
    Channels,
    Pings,
    Vapid,
    PushSettings,
    PushServices,
    PushCourier,
    SmsSettings,
    SmsProvider,
    SmsCourier,
  ],
})
class NotifyModule {}

export const notifyApp = defineService({ name: 'notify', modules: [NotifyModule] });
