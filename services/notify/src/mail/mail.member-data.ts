import { Injectable } from '@nestjs/common';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
import { SuppressionsService } from './suppressions.service.js';

@Injectable()
export class MailMemberData extends MemberData {
  constructor(private readonly suppressionsService: SuppressionsService) {
    super();
  }

  /** A suppression is only a keyed hash, which would tell the member nothing. */
  export(): Promise<Record<string, unknown>> {
    return Promise.resolve({});
  }

  async erase({ mark }: DataSubject): Promise<void> {
    if (mark) await this.suppressionsService.forget(mark);
  }
}
