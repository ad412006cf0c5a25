import { Injectable } from '@nestjs/common';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
import { ApplicationsService } from '../applications/applications.service.js';

/** Runs before camps and partners are erased, so that no late approval makes a new one. */
@Injectable()
export class ApprovalsMemberData extends MemberData {
  constructor(private readonly applicationsService: ApplicationsService) {
    super();
  }

  export(): Promise<Record<string, unknown>> {
    return Promise.resolve({});
  }

  async erase({ uid }: DataSubject): Promise<void> {
    await this.applicationsService.deletePendingOf(uid);
  }
}
