import { Controller } from '@nestjs/common';
import type { Parsed } from '@veersetu/contracts/calls';
import type { CaseReportView } from '@veersetu/contracts/calls/reports';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { DEFAULT_REPORT_DAYS, reportOf } from '@veersetu/domain/cases/report';
import { addDays, startOf } from '@veersetu/domain/time/days';
import { after, DAY } from '@veersetu/domain/time/durations';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { badField, Problem } from '@veersetu/platform/calls/problem';
import { Download } from '@veersetu/platform/files/download';
import { CSV_TYPE, writeTable } from '@veersetu/platform/files/write-table';
import { Clock } from '@veersetu/platform/time/clock';
import type { QueryFilter } from 'mongoose';
import { BloodRequest } from '../requests/request.schema.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { reportTable } from './report-table.js';

const fileOf = (report: CaseReportView): Download =>
  new Download(writeTable(reportTable(report)), CSV_TYPE, `report-${report.from}-${report.to}.csv`);

@Controller()
export class CaseReportsController {
  constructor(
    private readonly requestsRepository: RequestsRepository,
    private readonly knownPartnersService: KnownPartnersService,
    private readonly clock: Clock,
  ) {}

  @Handles('getReport')
  async ofPartner({
    actor,
    input,
  }: Pick<Incoming<'getReport'>, 'actor' | 'input'>): Answer<'getReport'> {
    await this.knownPartnersService.checkStaff(actor, input.partnerId);
    // A test key never reads real cases, and test requests are in no report.
    if (actor.key?.test) throw new Problem('FORBIDDEN');
    return this.report(input, { partnerId: input.partnerId });
  }

  @Handles('exportReport')
  async exportOfPartner(incoming: Incoming<'exportReport'>): Answer<'exportReport'> {
    return fileOf(await this.ofPartner(incoming));
  }

  @Handles('getSiteReport')
  ofSite({ input }: Incoming<'getSiteReport'>): Answer<'getSiteReport'> {
    return this.report(input);
  }

  @Handles('exportSiteReport')
  async exportOfSite({ input }: Incoming<'exportSiteReport'>): Answer<'exportSiteReport'> {
    return fileOf(await this.report(input));
  }

  private async report(
    dates: Parsed<'getSiteReport'>,
    filter: QueryFilter<BloodRequest> = {},
  ): Promise<CaseReportView> {
    const { to = this.clock.today(), from = addDays(to, 1 - DEFAULT_REPORT_DAYS) } = dates;
    if (from > to) throw badField('from', 'afterEnd');
    const createdAt = { $gte: startOf(from), $lt: after(startOf(to), DAY) };
    return {
      from,
      to,
      ...reportOf(await this.requestsRepository.outcomes({ ...filter, createdAt }), from, to),
    };
  }
}
