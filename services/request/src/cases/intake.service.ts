import { FAMILY } from '@veersetu/domain/cases/limits';
import { Injectable } from '@nestjs/common';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import type { Incoming } from '@veersetu/platform/calls/handles';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Outbox } from '@veersetu/platform/events/outbox';
import { familyOf, openNeeds } from '../requests/patient-case.js';
import { about } from '../requests/request-events.js';
import { RequestPolicy } from '../requests/request.policy.js';
import { RequestsService } from '../requests/requests.service.js';
import { CaseNotesService, type CaseKey } from './case-notes.service.js';
import { FamilyLinksService } from './family-links.service.js';

const WITH_FAMILY = {
  partnerId: null,
  handedOverTo: null,
  caseOwner: null,
  lookAgainAt: null,
  lookAgainDue: false,
};

/** A family hands its own request to a helpline, and either side can end that. */
@Injectable()
export class IntakeService {
  constructor(
    private readonly requestsService: RequestsService,
    private readonly requestPolicy: RequestPolicy,
    private readonly caseNotesService: CaseNotesService,
    private readonly familyLinksService: FamilyLinksService,
    private readonly serviceClient: ServiceClient,
    private readonly outbox: Outbox,
    private readonly auditService: AuditService,
  ) {}

  async handToHelpline({
    actor,
    input: { rid, partnerId },
  }: Incoming<'handToHelpline'>): Promise<void> {
    const named = await this.requestsService.get(rid);
    if (familyOf(named) !== actor.uid) throw new Problem('FORBIDDEN');
    const { name, active, takesRequests } = await this.serviceClient.call('describePartner', {
      partnerId,
    });
    await this.requestsService.withCase(named.caseId, async (needs) => {
      const open = openNeeds(needs);
      if (!open.some(({ _id }) => _id === rid)) throw new Problem('REQUEST_ENDED');
      if (open.every((need) => need.partnerId === partnerId)) return;
      if (open.some((need) => (need.partnerId ?? partnerId) !== partnerId))
        throw new Problem('ALREADY_HANDED_OVER');
      if (!active || !takesRequests) throw new Problem('HELPLINE_CLOSED');
      for (const { _id } of open)
        await this.requestsService.change(_id, actor.uid, (need) =>
          Object.assign(need, { partnerId, handedOverTo: name }),
        );
      await this.outbox.add('case.received', rid, { ...about(named), partnerId });
      await this.auditService.recordFor(partnerId, FAMILY, 'request.handed-to-helpline', rid);
    });
  }

  async takeBack({ actor, input: { rid } }: Incoming<'takeBackRequest'>): Promise<void> {
    const named = await this.requestsService.get(rid);
    await this.requestPolicy.toManage(actor, named);
    const { partnerId, caseId } = named;
    if (!partnerId) return;
    found(named.handedOverTo);
    if (named.status !== 'open') throw new Problem('REQUEST_ENDED');
    await this.requestsService.withCase(caseId, async () => {
      await this.returnToFamily({ caseId, partnerId });
      await this.outbox.add('case.returned', rid, { ...about(named), by: actor.uid });
      await this.auditService.recordFor(
        partnerId,
        actor.uid === named.requester ? FAMILY : actor,
        'request.taken-back',
        rid,
      );
    });
  }

  /** The helpline keeps nothing of the patient: ended needs go back too, and its notes are deleted. */
  returnToFamily(key: CaseKey): Promise<void> {
    return this.requestsService.withCase(key.caseId, async (needs) => {
      for (const { _id } of needs.filter(({ partnerId }) => partnerId === key.partnerId))
        await this.requestsService.change(_id, null, (need) => Object.assign(need, WITH_FAMILY));
      await this.caseNotesService.deleteIfOrphaned(key);
      await this.familyLinksService.deleteIfEnded(key);
    });
  }
}
