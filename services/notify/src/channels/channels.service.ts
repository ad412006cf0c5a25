import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Parsed } from '@veersetu/contracts/calls';
import type { ChannelsView } from '@veersetu/contracts/calls/channels';
import { badField } from '@veersetu/platform/calls/problem';
import type { Model } from 'mongoose';
import { PushDevicesService } from '../push/push-devices.service.js';
import { VapidService } from '../push/vapid.service.js';
import { SmsAdapter } from '../sms/sms.adapter.js';
import type { Channel } from '../templates/channel.js';
import { ChannelChoice } from './channel-choice.schema.js';

/** The channels on which each member is reached. */
@Injectable()
export class ChannelsService {
  constructor(
    @InjectModel(ChannelChoice.name) private readonly choices: Model<ChannelChoice>,
    private readonly pushDevicesService: PushDevicesService,
    private readonly vapidService: VapidService,
    private readonly smsAdapter: SmsAdapter,
  ) {}

  /** Never none: when the last browser or the SMS provider has gone, mail takes over. */
  async forAlerts(uids: string[]): Promise<(uid: string) => Channel[]> {
    const [choices, withDevices] = await Promise.all([
      this.choices.find({ _id: uids }).lean(),
      this.pushDevicesService.whoHasOne(uids),
    ]);
    const byUid = new Map(choices.map((it) => [it._id, it]));
    return (uid) => {
      const { mail = true, sms = false } = byUid.get(uid) ?? {};
      const chosen: Channel[] = [];
      if (withDevices.has(uid)) chosen.push('push');
      if (sms && this.smsAdapter.via) chosen.push('sms');
      if (mail || chosen.length === 0) chosen.push('mail');
      return chosen;
    };
  }

  async describe(uid: string): Promise<ChannelsView> {
    const chosen = (await this.forAlerts([uid]))(uid);
    return {
      mail: chosen.includes('mail'),
      sms: chosen.includes('sms'),
      pushDevices: await this.pushDevicesService.list(uid),
      smsVia: this.smsAdapter.via,
      pushKey: (await this.vapidService.details()).publicKey,
    };
  }

  async update(uid: string, changes: Parsed<'updateChannels'>): Promise<ChannelsView> {
    const was = await this.describe(uid);
    const { mail = was.mail, sms = was.sms } = changes;
    if (sms && !was.smsVia) throw badField('sms', 'noSmsProvider');
    if (!mail && !sms && was.pushDevices.length === 0) throw badField('mail', 'noChannel');
    await this.choices.updateOne({ _id: uid }, { mail, sms }, { upsert: true });
    return { ...was, mail, sms };
  }

  async forget(uid: string): Promise<void> {
    await this.choices.deleteOne({ _id: uid });
    await this.pushDevicesService.removeAll(uid);
  }
}
