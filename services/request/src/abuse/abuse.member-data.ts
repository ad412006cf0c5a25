import { Injectable } from '@nestjs/common';
import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
import { ContactViewsService } from './contact-views.service.js';
import { HoldsService } from './holds.service.js';
import { ReportsService } from './reports.service.js';

@Injectable()
export class AbuseMemberData extends MemberData {
  constructor(
    private readonly holds: HoldsService,
    private readonly reports: ReportsService,
    private readonly contactViews: ContactViewsService,
  ) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    return {
      contactsSeen: await this.contactViews.of(uid),
      reportsByMe: await this.reports.by(uid),
      reportsAboutMe: await this.reports.against(uid),
    };
  }

  async erase({ uid }: DataSubject): Promise<void> {
    await this.reports.erase(uid);
    await this.contactViews.erase(uid);
  }

  override merge(accounts: JoinedAccounts): Promise<void> {
    return this.holds.move(accounts);
  }
}
