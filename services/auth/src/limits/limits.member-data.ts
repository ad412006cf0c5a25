import { Injectable } from '@nestjs/common';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
import { KnownPlacesService } from './known-places.service.js';

@Injectable()
export class LimitsMemberData extends MemberData {
  constructor(private readonly knownPlacesService: KnownPlacesService) {
    super();
  }

  export(): Promise<Record<string, unknown>> {
    return Promise.resolve({});
  }

  async erase({ uid }: DataSubject): Promise<void> {
    await this.knownPlacesService.forgetAllOf(uid);
  }
}
