import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Download } from '@veersetu/platform/files/download';
import { FileStore } from '@veersetu/platform/files/file-store';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import type { Model } from 'mongoose';
import { RapidPass } from './rapidpass.schema.js';

/** How an administrator verifies a blood group from a RapidPass certificate. */
@Controller()
export class GroupVerificationController {
  constructor(
    @InjectModel(RapidPass.name) private readonly passes: Model<RapidPass>,
    private readonly files: FileStore,
    private readonly serviceClient: ServiceClient,
    private readonly transactions: Transactions,
    private readonly audit: AuditService,
  ) {}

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
}
