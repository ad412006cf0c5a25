import { Controller } from '@nestjs/common';
import type { WatchedRequest } from '@veersetu/contracts/calls/console-requests';
import { CHARTED_WEEKS, figuresOf } from '@veersetu/domain/requests/figures';
import { byRisk, risksOf } from '@veersetu/domain/requests/risks';
import { addDays, dayOf, startOf } from '@veersetu/domain/time/days';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { Download } from '@veersetu/platform/files/download';
import { FileStore } from '@veersetu/platform/files/file-store';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import { CaseRowPresenter } from '../requests/case-row.presenter.js';
import { end } from '../requests/lifecycle.js';
import { BloodRequest } from '../requests/request.schema.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { RequestsService } from '../requests/requests.service.js';
import { SearchMarksService } from '../requests/search-marks.service.js';
import { watchedOf } from '../requests/watched-request.js';

const WEEK_DAYS = 7;

/** The administrators' watch over all requests. */
@Controller()
export class ConsoleRequestsController {
  constructor(
    private readonly requestsRepository: RequestsRepository,
    private readonly requests: RequestsService,
    private readonly searchMarksService: SearchMarksService,
    private readonly caseRowPresenter: CaseRowPresenter,
    private readonly files: FileStore,
    private readonly transactions: Transactions,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  @Handles('listAllRequests')
  async list({ input }: Incoming<'listAllRequests'>): Answer<'listAllRequests'> {
    const { show, requester, offset, limit } = input;
    const real = {
      test: false,
      ...(requester && { requester }),
      ...this.searchMarksService.filterFor(input.q),
    };
    if (show === 'ended') {
      const ended = { ...real, endedAt: { $ne: null } };
      const page = await this.requestsRepository.page(ended, { endedAt: -1 }, input, (it) => it);
      return { ...page, items: await this.caseRowPresenter.rows(page.items), atRisk: 0 };
    }
    // Risk changes with the clock, so it is worked out here rather than stored and indexed.
    const open = await this.requestsRepository.findOpen(real);
    const now = this.clock.now();
    const shown = open
      .sort(byRisk(now))
      .slice(offset, offset + limit)
      .map(({ _id }) => _id);
    return {
      items: await this.caseRowPresenter.rows(await this.requestsRepository.findByIds(shown)),
      total: open.length,
      atRisk: open.filter((request) => risksOf(request, now).length > 0).length,
    };
  }

  @Handles('getRequestForm')
  async form({ actor, input: { rid } }: Incoming<'getRequestForm'>): Answer<'getRequestForm'> {
    const { formId } = await this.requests.get(rid);
    const { bytes, type, extension } = await this.files.read(found(formId));
    await this.audit.record(actor, 'request.form-viewed', rid);
    return new Download(bytes, type, `hospital-form.${extension}`);
  }

  @Handles('closeFalseRequest')
  close({ actor, input }: Incoming<'closeFalseRequest'>): Answer<'closeFalseRequest'> {
    return this.transactions.run(async () => {
      const { caseId, status, closedAsFalse } = await this.requests.get(input.rid);
      if (status !== 'open' && !closedAsFalse) throw new Problem('REQUEST_ENDED');
      const needs = await this.requestsRepository.ofCase(caseId);
      for (const { _id: rid } of needs.filter((need) => need.status === 'open')) {
        await this.requests.change(rid, actor.uid, (request, now) => {
          if (request.status === 'open') end(request, 'cancelled', now);
        });
        await this.audit.record(actor, 'request.closed-as-false', rid);
      }
      // Ended needs are marked too, since a need can be added to any of them.
      for (const { _id: rid } of needs) {
        await this.requests.change(rid, actor.uid, (request) => (request.closedAsFalse = true));
      }
      return this.viewOf(await this.requests.get(input.rid));
    });
  }

  @Handles('widenSearch')
  async widen({ actor, input }: Incoming<'widenSearch'>): Answer<'widenSearch'> {
    const widened = await this.requests.change(input.rid, actor.uid, async (request) => {
      if (request.status !== 'open') throw new Problem('REQUEST_ENDED');
      if (input.radiusKm <= request.radiusKm) return;
      request.radiusKm = input.radiusKm;
      await this.audit.record(actor, 'request.widened', input.rid);
    });
    return this.viewOf(widened.request);
  }

  @Handles('getFigures')
  async figures(): Answer<'getFigures'> {
    const first = addDays(this.clock.today(), 1 - CHARTED_WEEKS * WEEK_DAYS);
    const requests = await this.requestsRepository.outcomes({
      createdAt: { $gte: startOf(first) },
    });
    const starts = Array.from({ length: CHARTED_WEEKS }, (_, n) => addDays(first, n * WEEK_DAYS));
    const byWeek = Map.groupBy(requests, ({ createdAt }) => {
      const day = dayOf(createdAt);
      return starts.findLast((from) => from <= day);
    });
    return {
      overall: figuresOf(requests),
      weeks: starts.map((from) => ({ from, ...figuresOf(byWeek.get(from) ?? []) })),
    };
  }

  private viewOf(request: BloodRequest): WatchedRequest {
    return watchedOf(request, this.clock.now());
  }
}
