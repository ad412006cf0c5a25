import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { HoldsService } from './holds.service.js';
import { ReportsService } from './reports.service.js';
import { viewOf } from './review.schema.js';

@Controller()
export class ReportsController {
  constructor(
    private readonly reports: ReportsService,
    private readonly holds: HoldsService,
  ) {}

  @Handles('reportDonor')
  async reportDonor(incoming: Incoming<'reportDonor'>): Answer<'reportDonor'> {
    return viewOf(await this.reports.ofDonor(incoming));
  }

  @Handles('reportRequest')
  async reportRequest(incoming: Incoming<'reportRequest'>): Answer<'reportRequest'> {
    return viewOf(await this.reports.ofRequest(incoming));
  }

  @Handles('listMyReports')
  async list({ actor, input }: Incoming<'listMyReports'>): Answer<'listMyReports'> {
    const items = (await this.reports.by(actor.uid)).filter(({ rid }) => rid === input.rid);
    return { items: items.map(viewOf), total: items.length };
  }

  @Handles('withdrawReport')
  async withdraw({ actor, input }: Incoming<'withdrawReport'>): Answer<'withdrawReport'> {
    await this.reports.withdraw(input.id, actor.uid);
    return {};
  }

  @Handles('getMyStanding')
  async standing({ actor }: Incoming<'getMyStanding'>): Answer<'getMyStanding'> {
    return { held: await this.holds.isHeld(actor.uid) };
  }
}
