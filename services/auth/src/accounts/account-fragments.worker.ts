import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { FragmentsWorker } from '@veersetu/platform/mongo/fragments.worker';
import type { Model } from 'mongoose';
import { Account } from './account.schema.js';

@Injectable()
export class AccountFragmentsWorker extends FragmentsWorker<Account> {
  constructor(@InjectModel(Account.name) accountModel: Model<Account>) {
    super(accountModel, ['login', 'email']);
  }
}
