import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Event } from '@veersetu/contracts/events';
import { GAP_BETWEEN_REQUESTS } from '@veersetu/domain/requests/limits';
import { after } from '@veersetu/domain/time/durations';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { found, notFoundAsNull, Problem } from '@veersetu/platform/calls/problem';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Download } from '@veersetu/platform/files/download';
import { FileStore } from '@veersetu/platform/files/file-store';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { DonorChanges } from '../donors/donor-changes.js';
import { DonorIndex } from '../donors/donor-index.js';
import { RapidPass } from '../rapidpass/rapidpass.schema.js';
import { Requester } from '../requests/requester.schema.js';

/** What administrators see and change of a member in this service. */
@Controller()
export class MemberRecordsController {
  constructor(
    @InjectModel(Requester.name) private readonly requesters: Model<Requester>,
    @InjectModel(RapidPass.name) private readonly passes: Model<RapidPass>,
    private readonly donors: DonorIndex,
    private readonly donorChanges: DonorChanges,
    private readonly files: FileStore,
    private readonly serviceClient: ServiceClient,
    private readonly transactions: Transactions,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  @OnEvent('account.suspension-changed')
  async followSuspension({ data: { uid } }: Event<'account.suspension-changed'>): Promise<void> {
    const account = await this.serviceClient.call('getAccount', { uid }).catch(notFoundAsNull);
    if (!account) return;
    await this.transactions.run(async () => {
      await this.donors.update(uid, { suspended: account.suspended });
      await this.donorChanges.follow(uid);
    });
  }

  @Handles('getMemberRecord')
  async read({ actor, input: { uid } }: Incoming<'getMemberRecord'>): Answer<'getMemberRecord'> {
    const claimed = await this.passes.find({ uid, claimed: true }).sort({ appliedAt: -1 });
    return {
      gapEndsAt: (await this.gapEndOf(uid))?.toISOString() ?? null,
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
      if (!(await this.gapEndOf(uid))) return;
      await this.requesters.updateOne({ _id: uid }, { last: null });
      await this.audit.record(actor, 'member.gap-waived', uid);
    });
    return {};
  }

  @Handles('getClaimedCertificate')
  async show({ actor, input }: Incoming<'getClaimedCertificate'>): Answer<'getClaimedCertificate'> {
    const { _id, uid, reportId } = await this.claimedPass(input.id);
    const { bytes, type, extension } = await this.files.read(reportId);
    await this.transactions.run(async () => {
      await this.passes.updateOne({ _id }, { $addToSet: { seenBy: actor.uid } });
      await this.audit.record(actor, 'member.certificate-viewed', uid);
    });
    return new Download(bytes, type, `blood-group-certificate.${extension}`);
  }

  @Handles('verifyBloodGroup')
  async verify({ actor, input }: Incoming<'verifyBloodGroup'>): Answer<'verifyBloodGroup'> {
    const { uid, seenBy } = await this.claimedPass(input.id);
    if (uid === actor.uid) throw new Problem('OWN_ACCOUNT');
    if (!seenBy.includes(actor.uid)) throw new Problem('CERTIFICATE_UNSEEN');
    return this.serviceClient.call(
      'markGroupVerified',
      { uid, bloodGroup: input.bloodGroup },
      actor,
    );
  }

  /** Until it is claimed, a certificate may be a stranger's. */
  private async claimedPass(id: string): Promise<RapidPass> {
    return found(await this.passes.findOne({ _id: id, claimed: true })).toObject();
  }

  private async gapEndOf(uid: string): Promise<Date | null> {
    const last = (await this.requesters.findById(uid).lean())?.last;
    const end = last && after(last.at, GAP_BETWEEN_REQUESTS);
    return end && end > this.clock.now() ? end : null;
  }
}
