import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { AccountsService } from '../accounts/accounts.service.js';
import { SignInCode } from './sign-in-code.schema.js';

@Injectable()
export class CodesMemberData extends MemberData {
  constructor(
    @InjectModel(SignInCode.name) private readonly signInCodeModel: Model<SignInCode>,
    private readonly accountsService: AccountsService,
  ) {
    super();
  }

  export(): Promise<Record<string, unknown>> {
    return Promise.resolve({});
  }

  async erase({ uid }: DataSubject): Promise<void> {
    const account = await this.accountsService.find(uid);
    if (account) await this.signInCodeModel.deleteMany({ email: account.email });
  }
}
