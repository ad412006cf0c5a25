import { Injectable } from '@nestjs/common';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
import { LinksService } from './links.service.js';

@Injectable()
export class LinksMemberData extends MemberData {
  constructor(private readonly linksService: LinksService) {
    super();
  }

  export(): Promise<Record<string, unknown>> {
    return Promise.resolve({});
  }

  async erase({ uid }: DataSubject): Promise<void> {
    await this.linksService.endAllOf(uid);
  }
}
