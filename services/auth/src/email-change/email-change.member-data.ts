import { Injectable } from '@nestjs/common';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
import { FormerAddressesService } from './former-addresses.service.js';

@Injectable()
export class EmailChangeMemberData extends MemberData {
  constructor(private readonly formerAddressesService: FormerAddressesService) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    return { formerAddresses: await this.formerAddressesService.allOf(uid) };
  }

  async erase({ uid }: DataSubject): Promise<void> {
    await this.formerAddressesService.forgetAllOf(uid);
  }
}
