import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { familyOf } from '../requests/patient-case.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { RequestsService } from '../requests/requests.service.js';
import { RetentionWorker } from '../requests/retention.worker.js';
import { CaseNotesService } from './case-notes.service.js';
import { CasesService } from './cases.service.js';
import { FamilyLinksService } from './family-links.service.js';
import { IntakeService } from './intake.service.js';

/** What follows for cases when a request, one of the staff or a whole organization goes. */
@Controller()
export class CaseEventsController {
  constructor(
    private readonly casesService: CasesService,
    private readonly caseNotesService: CaseNotesService,
    private readonly familyLinksService: FamilyLinksService,
    private readonly intakeService: IntakeService,
    private readonly requestsService: RequestsService,
    private readonly requestsRepository: RequestsRepository,
    private readonly retentionWorker: RetentionWorker,
    private readonly serviceClient: ServiceClient,
  ) {}

  @OnEvent('request.ended', 'request.patient-changed')
  async tidy({
    data: { rid, partnerId },
  }: Event<'request.ended' | 'request.patient-changed'>): Promise<void> {
    if (!partnerId) return;
    const { caseId } = await this.requestsService.get(rid);
    await this.familyLinksService.deleteIfEnded({ caseId, partnerId });
    await this.caseNotesService.deleteIfOrphaned({ caseId, partnerId });
  }

  @OnEvent('staff.left')
  async freeCases({ data: { partnerId, uid } }: Event<'staff.left'>): Promise<void> {
    // The event may be late, and they may be back.
    const { staff } = await this.serviceClient.call('describePartner', { partnerId });
    if (!staff.includes(uid))
      await this.casesService.reassign({ partnerId, caseOwner: uid, status: 'open' }, null);
  }

  @OnEvent('partner.abandoned')
  async abandon({ data: { partnerId } }: Event<'partner.abandoned'>): Promise<void> {
    for (const rid of await this.requestsRepository.idsOf({
      partnerId,
      forgotten: { $ne: true },
    })) {
      const request = await this.requestsService.get(rid);
      if (familyOf(request))
        await this.intakeService.returnToFamily({ caseId: request.caseId, partnerId });
      else await this.retentionWorker.disown(rid);
    }
  }
}
