import { Injectable } from '@nestjs/common';
import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
import { AlertRoutingService } from './alert-routing.service.js';
import { ChannelsService } from './channels.service.js';

@Injectable()
export class ChannelsMemberData extends MemberData {
  constructor(
    private readonly channelsService: ChannelsService,
    private readonly alertRouting: AlertRoutingService,
  ) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    const { mail, sms, whatsapp, pushDevices } = await this.channelsService.describe(uid);
    return {
      channels: { mail, sms, whatsapp, pushDevices },
      answersByChannel: await this.alertRouting.answersOf(uid),
    };
  }

  async erase({ uid }: DataSubject): Promise<void> {
    await this.channelsService.forget(uid);
    await this.alertRouting.forget(uid);
  }

  override async merge(accounts: JoinedAccounts): Promise<void> {
    await this.channelsService.move(accounts);
    await this.alertRouting.move(accounts.from, accounts.into);
  }
}
