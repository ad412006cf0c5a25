import { Injectable } from '@nestjs/common';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
import { SecondFactorService } from './second-factor.service.js';

@Injectable()
export class SecondFactorMemberData extends MemberData {
  constructor(private readonly secondFactorService: SecondFactorService) {
    super();
  }

  export(): Promise<Record<string, unknown>> {
    return Promise.resolve({});
  }

  async erase({ uid }: DataSubject): Promise<void> {
    await this.secondFactorService.remove(uid);
  }
}
