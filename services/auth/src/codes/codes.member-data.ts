import { Injectable } from '@nestjs/common';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
import { AccountsService } from '../accounts/accounts.service.js';
import { CodesService } from './codes.service.js';

@Injectable()
export class CodesMemberData extends MemberData {
  constructor(
    private readonly codesService: CodesService,
    private readonly accountsService: AccountsService,
  ) {
    super();
  }

  export(): Promise<Record<string, unknown>> {
    return Promise.resolve({});
  }

  async erase({ uid }: DataSubject): Promise<void> {
    const account = await this.accountsService.find(uid);
    if (!account) return;
    for (const contact of this.accountsService.contactsOf(account)) {
      await this.codesService.deleteSentTo(contact);
    }
  }
}
