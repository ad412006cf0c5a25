import { Injectable } from '@nestjs/common';
import type { CaseRow } from '@veersetu/contracts/calls/console-requests';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { nextActionOf } from '@veersetu/domain/cases/next-action';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Clock } from '@veersetu/platform/time/clock';
import { BloodRequest } from './request.schema.js';
import { watchedOf } from './watched-request.js';

/** The lines of the table of cases. */
@Injectable()
export class CaseRowPresenter {
  constructor(
    private readonly knownPartnersService: KnownPartnersService,
    private readonly keyring: Keyring,
    private readonly clock: Clock,
  ) {}

  async rows(requests: BloodRequest[]): Promise<CaseRow[]> {
    const now = this.clock.now();
    const names = await this.knownPartnersService.namesOf([
      ...new Set(requests.flatMap(({ partnerId }) => partnerId ?? [])),
    ]);
    return requests.map((request) => {
      const { partnerId, caseOwner = null, closingReason = null } = request;
      const next = nextActionOf(request, now);
      return {
        ...watchedOf(request, now),
        ...{ partnerId, closingReason, owner: caseOwner },
        patientName: request.forgotten ? null : this.keyring.open(request.patient).name,
        partnerName: names.get(partnerId ?? '') ?? null,
        lookAgainAt: request.lookAgainAt?.toISOString() ?? null,
        nextAction: next && { action: next.action, at: next.at?.toISOString() ?? null },
        createdAt: request.createdAt.toISOString(),
      };
    });
  }
}
