import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { Account } from './account.schema.js';

@Injectable()
export class AccountsMemberData extends MemberData {
  constructor(@InjectModel(Account.name) private readonly accountModel: Model<Account>) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    return { account: await this.accountModel.findById(uid, '-passwordHash -login').lean() };
  }

  async erase({ uid }: DataSubject): Promise<void> {
    await this.accountModel.deleteOne({ _id: uid });
  }
}
