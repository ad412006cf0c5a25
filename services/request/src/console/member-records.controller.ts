import { Controller } from '@nestjs/common';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { AllowancesService } from '../filing/allowances.service.js';
import { RapidPassService } from '../rapidpass/rapidpass.service.js';

/** What administrators see and change of a member in this service. */
@Controller()
export class MemberRecordsController {
  constructor(
    private readonly allowances: AllowancesService,
    private readonly passes: RapidPassService,
    private readonly transactions: Transactions,
    private readonly audit: AuditService,
  ) {}

  @Handles('getMemberRecord')
  async read({ actor, input: { uid } }: Incoming<'getMemberRecord'>): Answer<'getMemberRecord'> {
    const claimed = await this.passes.claimedBy(uid);
    return {
      gapEndsAt: (await this.allowances.gapOf(uid))?.endsAt.toISOString() ?? null,
      certificates: claimed.map(({ _id, bloodGroup, appliedAt, seenBy }) => ({
        id: _id,
        bloodGroup,
        appliedAt: appliedAt.toISOString(),
        seenByMe: seenBy.includes(actor.uid),
      })),
    };
  }

  @Handles('waiveGap')
  async waiveGap({ actor, input: { uid } }: Incoming<'waiveGap'>): Answer<'waiveGap'> {
    await this.transactions.run(async () => {
      if (!(await this.allowances.gapOf(uid))) return;
      await this.allowances.waiveGap(uid);
      await this.audit.record(actor, 'member.gap-waived', uid);
    });
    return {};
  }
}
