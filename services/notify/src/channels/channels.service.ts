import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Parsed, Reply } from '@veersetu/contracts/calls';
import type { ChannelsView } from '@veersetu/contracts/calls/channels';
import { badField } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import type { JoinedAccounts } from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { PushDevicesService } from '../push/push-devices.service.js';
import { VapidService } from '../push/vapid.service.js';
import { SmsAdapter } from '../sms/sms.adapter.js';
import { OptInsService } from '../whatsapp/opt-ins.service.js';
import { WhatsAppAdapter } from '../whatsapp/whatsapp.adapter.js';
import { ChannelChoice } from './channel-choice.schema.js';
import { chosenChannels, type Reachability, type Route } from './routing.policy.js';

type Contacts = Pick<Reply<'getAccount'>, 'uid' | 'email' | 'phone'>;

/** The channels on which each member is reached. */
@Injectable()
export class ChannelsService {
  constructor(
    @InjectModel(ChannelChoice.name) private readonly choices: Model<ChannelChoice>,
    private readonly pushDevicesService: PushDevicesService,
    private readonly vapidService: VapidService,
    private readonly optInsService: OptInsService,
    private readonly smsAdapter: SmsAdapter,
    private readonly whatsAppAdapter: WhatsAppAdapter,
    private readonly serviceClient: ServiceClient,
  ) {}

  /** For someone who is no member: whichever contact the template finds. */
  get strangersRoute(): Route {
    return this.smsAdapter.via ? ['mail', 'sms'] : ['mail'];
  }

  async reachabilityOf(uids: string[]): Promise<(uid: string) => Reachability> {
    // Without a provider for phones, an account's contacts change no route.
    const textsPhones = this.smsAdapter.via !== null || this.whatsAppAdapter.isSetUp;
    const accounts = textsPhones ? await this.serviceClient.call('getAccounts', { uids }) : [];
    return this.read(uids, accounts);
  }

  async describe(uid: string): Promise<ChannelsView> {
    return this.viewOf(await this.serviceClient.call('getAccount', { uid }));
  }

  async update(uid: string, changes: Parsed<'updateChannels'>): Promise<ChannelsView> {
    const account = await this.serviceClient.call('getAccount', { uid });
    const was = await this.viewOf(account);
    const { mail = was.mail, sms = was.sms, whatsapp = was.whatsapp } = changes;
    if (sms && !was.smsVia) throw badField('sms', 'noSmsProvider');
    if (whatsapp && !was.whatsappOffered) throw badField('whatsapp', 'noWhatsApp');
    if (whatsapp && !account.phone) throw badField('whatsapp', 'whatsAppNeedsNumber');
    const hasOne = (mail && was.hasEmail) || sms || whatsapp || was.pushDevices.length > 0;
    // WhatsApp can always be turned off, as STOP turns it off. Mail or SMS then takes over.
    if (!hasOne && !(was.whatsapp && changes.mail === undefined && changes.sms === undefined)) {
      throw badField(was.hasEmail ? 'mail' : 'sms', 'noChannel');
    }
    // An e-mail address that is added later starts with mail on.
    await this.choices.updateOne(
      { _id: uid },
      { mail: mail || !was.hasEmail, sms },
      { upsert: true },
    );
    if (!whatsapp) await this.optInsService.optOut(uid);
    else if (account.phone && !was.whatsapp) await this.optInsService.optIn(uid, account.phone);
    return this.viewOf(account);
  }

  /** Someone who joined by their number goes on being reached there. */
  async move({ from, into }: JoinedAccounts): Promise<void> {
    const sms = (await this.choices.findById(from).lean())?.sms ?? true;
    // Only where nothing was ever chosen, since a repeat finds `from` erased and must undo no choice.
    await this.choices.updateOne({ _id: into }, { $setOnInsert: { sms } }, { upsert: true });
    await this.optInsService.move({ from, into });
  }

  async forget(uid: string): Promise<void> {
    await this.choices.deleteOne({ _id: uid });
    await this.pushDevicesService.removeAll(uid);
    await this.optInsService.optOut(uid);
  }

  private async viewOf(account: Contacts): Promise<ChannelsView> {
    const { uid } = account;
    const member = (await this.read([uid], [account]))(uid);
    const chosen = chosenChannels(member);
    return {
      mail: member.hasEmail && chosen.includes('mail'),
      sms: chosen.includes('sms'),
      whatsapp: chosen.includes('whatsapp'),
      pushDevices: await this.pushDevicesService.list(uid),
      smsVia: this.smsAdapter.via,
      whatsappOffered: this.whatsAppAdapter.isSetUp,
      hasEmail: member.hasEmail,
      phoneProved: member.phoneProved,
      pushKey: (await this.vapidService.details()).publicKey,
    };
  }

  private async read(uids: string[], accounts: Contacts[]): Promise<(uid: string) => Reachability> {
    const [choices, withDevices, optedIn] = await Promise.all([
      this.choices.find({ _id: uids }).lean(),
      this.pushDevicesService.whoHasOne(uids),
      this.optInsService.whoHasOptedIn(this.whatsAppAdapter.isSetUp ? accounts : []),
    ]);
    const choiceOf = new Map(choices.map((it) => [it._id, it]));
    const accountOf = new Map(accounts.map((it) => [it.uid, it]));
    return (uid) => ({
      hasEmail: accountOf.get(uid)?.email !== null,
      phoneProved: Boolean(accountOf.get(uid)?.phone),
      hasPushDevice: withDevices.has(uid),
      smsOffered: this.smsAdapter.via !== null,
      whatsapp: optedIn.has(uid),
      mail: choiceOf.get(uid)?.mail,
      sms: choiceOf.get(uid)?.sms,
    });
  }
}
