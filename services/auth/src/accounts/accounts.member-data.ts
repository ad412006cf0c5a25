import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { Account } from './account.schema.js';
import { AccountsService } from './accounts.service.js';
import { SuspendedContactsService } from './suspended-contacts.service.js';

@Injectable()
export class AccountsMemberData extends MemberData {
  constructor(
    @InjectModel(Account.name) private readonly accountModel: Model<Account>,
    private readonly accountsService: AccountsService,
    private readonly suspendedContactsService: SuspendedContactsService,
  ) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    const account = await this.accountModel
      .findById(uid, '-passwordHash -login -phoneMark -revision')
      .lean();
    return { account: account && { ...account, phone: this.accountsService.phoneOf(account) } };
  }

  async erase({ uid }: DataSubject): Promise<void> {
    const account = await this.accountModel.findByIdAndDelete(uid).lean();
    if (account?.suspended) await this.suspendedContactsService.keep(account);
  }

  override async merge({ from, into }: JoinedAccounts): Promise<void> {
    for (const consent of (await this.accountsService.find(from))?.consents ?? []) {
      const lacking = { _id: into, 'consents.version': { $ne: consent.version } };
      await this.accountModel.updateOne(lacking, { $push: { consents: consent } });
    }
  }
}
