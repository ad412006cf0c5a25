import { Injectable } from '@nestjs/common';
import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
import { ChannelsService } from './channels.service.js';

@Injectable()
export class ChannelsMemberData extends MemberData {
  constructor(private readonly channelsService: ChannelsService) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    const { mail, sms, whatsapp, pushDevices } = await this.channelsService.describe(uid);
    return { channels: { mail, sms, whatsapp, pushDevices } };
  }

  erase({ uid }: DataSubject): Promise<void> {
    return this.channelsService.forget(uid);
  }

  override merge(accounts: JoinedAccounts): Promise<void> {
    return this.channelsService.move(accounts);
  }
}
